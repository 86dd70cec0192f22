import type { VNode } from 'preact'
import { reasonFor } from '../../../core/reason.ts'
import { scoredRow } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { text } from '../../../text/text.ts'
import { scoredTiles, Tile } from '../../../ui/Tile.tsx'
import { Example, ScoredRow } from './Example.tsx'

/** One guess, with the reason for each of its tiles. */
export function EveryTile({ guess, answer }: { guess: Word; answer: Word }): VNode {
  const row = scoredRow(guess, answer)
  return (
    <Example answer={answer}>
      <ScoredRow guess={guess} answer={answer} />
      <ol class="tile-reasons">
        {scoredTiles(row).map((tile, position) => (
          <li key={position}>
            <Tile {...tile} />
            <span>{text.rules.reason(reasonFor(row, position))}</span>
          </li>
        ))}
      </ol>
    </Example>
  )
}
