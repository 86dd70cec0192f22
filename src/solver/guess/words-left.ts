import { fitting } from '../../core/groups.ts'
import type { Lexicon } from '../../core/lexicon.ts'
import type { Rule } from '../../core/rules.ts'
import type { Row } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'

/** As much of a round as the coach needs. */
export interface PlayedRound {
  readonly answer: Word
  readonly rows: readonly Row[]
  readonly rule: Rule
}

/** What the answer was taken from. A Custom word outside the answers joins them, as the least known. */
export function possibleAnswers(lexicon: Lexicon, answer: Word): readonly Word[] {
  return lexicon.answers.includes(answer) ? lexicon.answers : [...lexicon.answers, answer]
}

/** The possible answers before the first row, and after each. */
export function answersLeft(lexicon: Lexicon, { answer, rows }: PlayedRound): (readonly Word[])[] {
  const left = [possibleAnswers(lexicon, answer)]
  for (const row of rows) left.push(fitting(left.at(-1) ?? [], [row]))
  return left
}

export function suggestibleWords(lexicon: Lexicon): Word[] {
  return lexicon.accepted.filter((word) => lexicon.maySuggest(word))
}
