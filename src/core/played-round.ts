import { type GuessRound, guessesOf, MAX_GUESSES } from './guess-round.ts'
import {
  type InLanguage,
  inLanguage,
  LANGUAGES,
  type Language,
  languageOf,
  languagePrefix,
  languageTraits,
} from './language/language.ts'
import { RULES, type Rule } from './rules.ts'
import { type Row, scoredRow } from './score.ts'
import { isWordIn, WORD_LENGTH, type Word } from './word.ts'

/** As much of a round of Guess as the coach needs, wherever it was played. */
export interface PlayedRound extends InLanguage {
  readonly answer: Word
  readonly rows: readonly Row[]
  readonly rule: Rule
}

export function playedWith(
  rule: Rule,
  answer: Word,
  guesses: readonly Word[],
  language: Language = 'en',
): PlayedRound {
  return { ...inLanguage(language), answer, rows: guesses.map((word) => scoredRow(word, answer)), rule }
}

export function playedRound(round: GuessRound): PlayedRound {
  return playedWith(round.rule, round.puzzle.answer, guessesOf(round), languageOf(round.puzzle))
}

export function isWon({ answer, rows }: PlayedRound): boolean {
  return rows.at(-1)?.word === answer
}

/** A game that its player says was the Wordle of that number. */
export interface PlayedWordle {
  readonly number: number
  readonly round: PlayedRound
}

export function couldBeWordle(round: PlayedRound): boolean {
  return languageOf(round) === 'en' && round.answer.length === WORD_LENGTH
}

/**
 * Names a finished round: `hard-crane-moist-razor`. After a loss the answer follows the six guesses. A language other
 * than English comes first: `es-free-señor`.
 */
export function playedCode(round: PlayedRound): string {
  const words = [...round.rows.map(({ word }) => word), ...(isWon(round) ? [] : [round.answer])]
  return languagePrefix(languageOf(round)) + [round.rule, ...words].join('-')
}

export function readPlayedCode(code: string): PlayedRound | undefined {
  const language = LANGUAGES.findLast((known) => code.startsWith(languagePrefix(known))) ?? 'en'
  const [name, ...words] = code.slice(languagePrefix(language).length).split('-')
  const rule = RULES.find((known) => known === name)
  const { alphabet, lengths } = languageTraits(language)
  const length = lengths.find((known) => known === words[0]?.length)
  if (!rule || !length || !words.every((word) => isWordIn(alphabet, word, length))) return undefined
  const answer = words.at(-1)
  if (!answer || words.length > MAX_GUESSES + 1 || words.indexOf(answer) < words.length - 1) return undefined
  return playedWith(rule, answer, words.slice(0, MAX_GUESSES), language)
}
