import type { VNode } from 'preact'
import { score } from '../../../core/score.ts'
import { BoardRow } from '../../../ui/Board.tsx'
import { scoredTiles, type TileView } from '../../../ui/Tile.tsx'
import type { Mistake } from '../teaching/mistakes.ts'
import { Example, ScoredRow } from './Example.tsx'

/** What a mistaken method gives, with its faults ringed, above the real clues. */
export function MistakeShown({ guess, answer, wrongClues, lesson }: Mistake): VNode {
  const real = score(guess, answer)
  const tiles = scoredTiles({ word: guess, clues: wrongClues(guess, answer) }).map(
    (tile, position): TileView => ({ ...tile, mark: tile.state === real[position] ? undefined : 'wrong' }),
  )
  return (
    <Example answer={answer}>
      <p class="example-label error">Wrong</p>
      <BoardRow label={`${guess.toUpperCase()}, wrongly scored`} class="mistaken" tiles={tiles} />
      <p class="example-label">Right</p>
      <ScoredRow guess={guess} answer={answer} />
      <p class="example-remark">{lesson}</p>
    </Example>
  )
}
