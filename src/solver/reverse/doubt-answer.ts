import type { Lexicon } from '../../core/lexicon.ts'
import { POSITIONS, type Word } from '../../core/word.ts'

export interface Doubt {
  readonly isAccepted: boolean
  /** The commonest everyday word that one slip of a finger would turn into it. */
  readonly meant: Word | undefined
}

/** Why an answer may be mistyped: it is in no list, or it is a rare word that is one slip from an everyday one. */
export function doubtAnswer(lexicon: Lexicon, answer: Word): Doubt | undefined {
  if (lexicon.tierOf(answer) <= 3 || lexicon.isLikely(answer)) return undefined
  const differences = (word: Word): number[] => POSITIONS.filter((at) => word[at] !== answer[at])
  const isSwapped = (word: Word): boolean => {
    const [first = 0, second, third] = differences(word)
    return second === first + 1 && !third && word[first] === answer[second] && word[second] === answer[first]
  }
  const meant =
    lexicon.everyday.find(isSwapped) ?? lexicon.everyday.find((word) => differences(word).length === 1)
  const isAccepted = lexicon.isAccepted(answer)
  return isAccepted && !meant ? undefined : { isAccepted, meant }
}
