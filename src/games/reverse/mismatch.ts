import type { Clue, Clues } from '../../core/score.ts'
import { positionsOf, type Word } from '../../core/word.ts'
import { text } from '../../text/text.ts'

/** Why each tile of `word` that misses its clue does so. */
export function mismatchText(word: Word, answer: Word, earned: Clues, wanted: Clues): string {
  const missed = positionsOf(word).filter((at) => earned[at] !== wanted[at])
  const needed = missed.filter((at) => wanted[at] === 'correct')
  const others = missed.filter((at) => wanted[at] !== 'correct')
  const earning = (clue: Clue): string[] => [
    ...new Set(others.filter((at) => earned[at] === clue).map((at) => word.charAt(at))),
  ]
  const has = text.reverse.answerHas(answer, {
    rightThere: earning('correct'),
    elsewhere: earning('present'),
    lacking: earning('absent').filter((letter) => !answer.includes(letter)),
    usedUp: earning('absent').filter((letter) => answer.includes(letter)),
  })
  const sentences = [others.length > 0 && has, needed.length > 0 && text.reverse.put(answer, needed)]
  return sentences.filter(Boolean).join(' ')
}
