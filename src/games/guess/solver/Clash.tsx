import type { VNode } from 'preact'
import { CLUE_NAMES } from '../../../core/clue-names.ts'
import type { Clue, Row } from '../../../core/score.ts'
import { ClueChip } from '../../../ui/Icon.tsx'
import { counted, ordinal } from '../../../ui/wording.ts'
import type { Contradiction, Slip, Tile } from '../../../worker/guess-jobs.ts'

interface Props {
  readonly rows: readonly Row[]
  readonly contradiction: Contradiction
  readonly onFix: (slip: Slip) => void
}

export function Clash({ rows, contradiction: { tiles, slip }, onFix }: Props): VNode {
  const line = (tile: Tile, clue: Clue | undefined, verb: string): VNode => (
    <li key={`${tile.row} ${tile.position}`}>
      Row {tile.row + 1}, {ordinal(tile.position)} tile:{' '}
      <b>{rows[tile.row]?.word.charAt(tile.position).toUpperCase()}</b> {verb}{' '}
      {clue && (
        <span>
          <ClueChip clue={clue} /> {CLUE_NAMES[clue]}
        </span>
      )}
    </li>
  )
  return (
    <div class="card stack clash">
      <div class="stack" role="alert">
        <h2>No word in our list fits</h2>
        <p>
          The word may be outside our list. If it is in it,{' '}
          {tiles.length > 1 ? 'these tiles cannot all be right:' : 'this tile cannot be right:'}
        </p>
        <ul>{tiles.map((tile) => line(tile, rows[tile.row]?.clues[tile.position], 'is'))}</ul>
      </div>
      {slip && (
        <>
          <p>The likeliest slip, after which {counted(slip.fits, 'word fits', 'words fit')}:</p>
          <ul>{slip.changes.map((change) => line(change, change.clue, 'should be'))}</ul>
          <button type="button" class="button primary" onClick={() => onFix(slip)}>
            Fix it
          </button>
        </>
      )}
    </div>
  )
}
