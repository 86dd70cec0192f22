import { fitting } from '../../core/groups.ts'
import type { Lexicon } from '../../core/lexicon.ts'
import type { PlayedRound } from '../../core/played-round.ts'
import type { Word } from '../../core/word.ts'

/** The likely answers before the first row, and after each. An answer outside them joins them, as the least known. */
export function answersLeft(lexicon: Lexicon, { answer, rows }: PlayedRound): (readonly Word[])[] {
  const left = [lexicon.isLikely(answer) ? lexicon.likely : [...lexicon.likely, answer]]
  for (const row of rows) left.push(fitting(left.at(-1) ?? [], [row]))
  return left
}

/** What a player could know at one point of a round. */
export interface Knowledge {
  /** The words that a guess is judged against, commonest first. */
  readonly answers: readonly Word[]
  /** The words that are counted and shown: those of `answersLeft`. */
  readonly counted: readonly Word[]
  /** No likely answer fits, so `answers` holds the words that do and are as common as the answer. */
  readonly isBeyondLikely: boolean
  /** How many accepted words fit, besides the answer. */
  readonly otherFits: number
}

/** Before the first row, and after each. */
export function knowledgeIn(lexicon: Lexicon, round: PlayedRound): Knowledge[] {
  const { answer, rows } = round
  let fits = lexicon.accepted
  return answersLeft(lexicon, round).map((left, index) => {
    fits = fitting(fits, rows.slice(Math.max(0, index - 1), index))
    const others = fits.filter((word) => word !== answer)
    const isBeyondLikely = left.length === 1 && !lexicon.isLikely(answer)
    const answers = isBeyondLikely
      ? [...others.filter((word) => lexicon.tierOf(word) <= lexicon.tierOf(answer)), answer]
      : left
    return { answers, counted: left, isBeyondLikely, otherFits: others.length }
  })
}

export function suggestibleWords(lexicon: Lexicon): Word[] {
  return lexicon.accepted.filter((word) => lexicon.maySuggest(word))
}
