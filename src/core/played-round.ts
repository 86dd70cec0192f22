import { type GuessRound, guessesOf, MAX_GUESSES } from './guess-round.ts'
import { RULES, type Rule } from './rules.ts'
import { type Row, scoredRow } from './score.ts'
import { isWordOfLength, LENGTHS, type Word } from './word.ts'

/** As much of a round of Guess as the coach needs, wherever it was played. */
export interface PlayedRound {
  readonly answer: Word
  readonly rows: readonly Row[]
  readonly rule: Rule
}

export function playedWith(rule: Rule, answer: Word, guesses: readonly Word[]): PlayedRound {
  return { answer, rows: guesses.map((word) => scoredRow(word, answer)), rule }
}

export function playedRound(round: GuessRound): PlayedRound {
  return playedWith(round.rule, round.puzzle.answer, guessesOf(round))
}

export function isWon({ answer, rows }: PlayedRound): boolean {
  return rows.at(-1)?.word === answer
}

/** Names a finished round: `hard-crane-moist-razor`. After a loss the answer follows the six guesses. */
export function playedCode(round: PlayedRound): string {
  return [round.rule, ...round.rows.map(({ word }) => word), ...(isWon(round) ? [] : [round.answer])].join(
    '-',
  )
}

export function readPlayedCode(code: string): PlayedRound | undefined {
  const [name, ...words] = code.split('-')
  const rule = RULES.find((known) => known === name)
  const length = LENGTHS.find((known) => known === words[0]?.length)
  if (!rule || !length || !words.every((word) => isWordOfLength(word, length))) return undefined
  const answer = words.at(-1)
  if (!answer || words.length > MAX_GUESSES + 1 || words.indexOf(answer) < words.length - 1) return undefined
  return playedWith(rule, answer, words.slice(0, MAX_GUESSES))
}
