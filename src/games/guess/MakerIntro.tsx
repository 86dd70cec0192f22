import type { VNode } from 'preact'
import type { GuessPuzzle } from '../../core/guess-round.ts'
import { text } from '../../text/text.ts'
import './MakerIntro.css'

/** A Custom puzzle's clue and its maker's name, in view for the whole round. */
export function MakerIntro({ puzzle: { clue, maker } }: { puzzle: GuessPuzzle }): VNode {
  const { makerIntro } = text
  const name = <bdi translate={false}>{maker}</bdi>
  const words = <bdi class="makers-clue">{clue}</bdi>
  const withClue = maker ? makerIntro.clueFrom(name, words) : makerIntro.clue(words)
  return <p class="maker-intro quiet">{clue ? withClue : makerIntro.puzzleFrom(name)}</p>
}
