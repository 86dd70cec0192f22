import type { VNode } from 'preact'
import { score } from '../../../core/score.ts'
import { text } from '../../../text/text.ts'
import { BoardRow } from '../../../ui/Board.tsx'
import { scoredTiles, type TileView } from '../../../ui/Tile.tsx'
import { Example, ScoredRow } from './Example.tsx'
import { type Mistake, WRONG_METHODS } from './wrong-methods.ts'

/** What a mistaken method gives, with its faults ringed, above the real clues. */
export function MistakeShown({ guess, answer, method, lesson }: Mistake): VNode {
  const { mistake } = text.help.examples
  const real = score(guess, answer)
  const tiles = scoredTiles({ word: guess, clues: WRONG_METHODS[method](guess, answer) }).map(
    (tile, position): TileView => ({ ...tile, mark: tile.state === real[position] ? undefined : 'wrong' }),
  )
  return (
    <Example answer={answer}>
      <p class="example-label error">{mistake.wrong}</p>
      <BoardRow label={mistake.wrongRow(guess.toUpperCase())} class="mistaken" tiles={tiles} />
      <p class="example-label">{mistake.right}</p>
      <ScoredRow guess={guess} answer={answer} />
      <p class="example-remark">{lesson}</p>
    </Example>
  )
}
