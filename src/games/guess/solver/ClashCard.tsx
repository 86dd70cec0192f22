import type { VNode } from 'preact'
import type { Clue, Row } from '../../../core/score.ts'
import { text } from '../../../text/text.ts'
import { ClueChip } from '../../../ui/Icon.tsx'
import type { Contradiction, Slip, TilePlace } from '../../../worker/guess-jobs.ts'

interface Props {
  readonly rows: readonly Row[]
  readonly contradiction: Contradiction
  readonly onFix: (slip: Slip) => void
}

export function ClashCard({ rows, contradiction: { tiles, slip }, onFix }: Props): VNode {
  const t = text.solver.clash
  const line = (message: typeof t.is, { row, position }: TilePlace, clue: Clue = 'absent'): VNode => (
    <li key={`${row} ${position}`}>
      {message(
        row + 1,
        position,
        rows[row]?.word.charAt(position) ?? '',
        <span>
          <ClueChip clue={clue} /> {text.names.clue[clue]}
        </span>,
      )}
    </li>
  )
  return (
    <div class="card stack clash">
      <div class="stack" role="alert" aria-live="assertive">
        <h2>{t.title}</h2>
        <p>{t.explanation(tiles.length)}</p>
        <ul>{tiles.map((tile) => line(t.is, tile, rows[tile.row]?.clues[tile.position]))}</ul>
      </div>
      {slip && (
        <>
          <p>{t.slip(slip.fits)}</p>
          <ul>{slip.changes.map((change) => line(t.shouldBe, change, change.clue))}</ul>
          <button type="button" class="button primary" onClick={() => onFix(slip)}>
            {t.fix}
          </button>
        </>
      )}
    </div>
  )
}
