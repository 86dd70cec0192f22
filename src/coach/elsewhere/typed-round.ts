import { MAX_GUESSES } from '../../core/guess-round.ts'
import { fold } from '../../core/language/alphabet.ts'
import { languageTraits } from '../../core/language/language.ts'
import { type PlayedRound, playedWith } from '../../core/played-round.ts'
import { type Breach, findBreach, RULES, type Rule } from '../../core/rules.ts'
import { type Clues, isSolved, sameClues } from '../../core/score.ts'
import { readWordIn, type Word } from '../../core/word.ts'
import { wordsLanguage } from '../../platform/words-language.ts'
import { text } from '../../text/text.ts'

export interface Typed {
  readonly guesses: string
  /** Empty for a game that was won. */
  readonly answer: string
  readonly rule: Rule
  readonly isLost?: boolean
}

export interface TypingFault {
  readonly field: 'guesses' | 'answer'
  readonly message: string
}

/** Six guesses need a tenth of this, however they are set out. */
const MOST_CHARACTERS = 500

/** What people put between words and round them: punctuation, arrows, the numbers of a list, a grid's squares. */
const BETWEEN_WORDS =
  /(?:^|(?<=[^\p{L}\p{N}]))\d+(?!\d*\p{L})|[^\p{L}\p{M}\p{N}]|\p{Variation_Selector}|\u20e3/u

/** A game as its player types it. A guess need not be in any list, since other games take other words. */
export function readTypedRound(typed: Typed): PlayedRound | TypingFault {
  const t = text.coach.form
  const fault = (message: string, field: TypingFault['field'] = 'guesses'): TypingFault => ({
    field,
    message,
  })
  const guesses = readWords(typed.guesses)
  if (typeof guesses === 'string') return fault(guesses)
  const answers = readWords(typed.answer)
  if (typeof answers === 'string') return fault(answers, 'answer')
  if (answers.length > 1) return fault(t.severalAnswers, 'answer')
  const [first] = guesses
  const answer = answers[0] ?? guesses.at(-1)
  if (!first || !answer) return fault(t.empty)

  const odd = [...guesses, answer].find((word) => word.length !== first.length)
  if (odd) return fault(t.mixedLengths(first, odd), guesses.includes(odd) ? 'guesses' : 'answer')
  const hasAnswer = answers.length > 0
  if (guesses.length > MAX_GUESSES) return fault(t.tooMany(guesses.length, hasAnswer))
  if (typed.isLost && !hasAnswer && guesses.length === MAX_GUESSES) return fault(t.needsAnswer, 'answer')
  const winningRow = guesses.indexOf(answer)
  if (winningRow >= 0 && winningRow < guesses.length - 1) return fault(t.wonEarlier(answer, winningRow + 1))
  if (winningRow < 0 && guesses.length < MAX_GUESSES) return fault(t.tooFew(guesses.length, answer))
  return playedWith(typed.rule, answer, guesses, wordsLanguage.value)
}

/** The same for the words of a pasted grid, each of which must earn its row. Answer may stand for the winning guess. */
export function readGridRound(typed: Typed, grid: readonly Clues[]): PlayedRound | TypingFault {
  const t = text.coach.sharedGrid
  const isWon = grid.some(isSolved)
  const isShort = isWon && partsOf(typed.guesses).length === grid.length - 1
  const guesses = isShort ? `${typed.guesses} ${typed.answer}` : typed.guesses
  const count = partsOf(guesses).length
  if (count !== grid.length) return { field: 'guesses', message: t.wrongCount(grid.length, count) }
  const round = readTypedRound({ ...typed, guesses, isLost: !isWon })
  if ('message' in round) return round
  const place = round.rows.findIndex(({ clues }, row) => !sameClues(clues, grid[row] ?? []))
  const misfit = round.rows[place]
  return misfit ? { field: 'guesses', message: t.misfit(misfit.word, place + 1, round.answer) } : round
}

/** What stands between the spaces and marks, folded to tiles. It may be a word, or the start of one. */
export function partsOf(typed: string): string[] {
  const { alphabet } = languageTraits(wordsLanguage.value)
  return typed
    .slice(0, MOST_CHARACTERS)
    .split(BETWEEN_WORDS)
    .filter(Boolean)
    .map((part) => fold(alphabet, part))
}

/** The words, or what is wrong with them. */
function readWords(typed: string): Word[] | string {
  const t = text.coach.form
  if (typed.length > MOST_CHARACTERS) return t.tooLong
  const { alphabet, lengths } = languageTraits(wordsLanguage.value)
  const words: Word[] = []
  for (const part of typed.split(BETWEEN_WORDS).filter(Boolean)) {
    const read = readWordIn(alphabet, part, lengths)
    if (read.kind === 'not-a-letter') return text.rules.notALetter(read.character)
    if (read.kind === 'wrong-length')
      return t.wrongLength(part.slice(0, 20), read.length, Math.min(...lengths), Math.max(...lengths))
    words.push(read.word)
  }
  return words
}

export interface RuleBreak {
  /** The row that breaks the rule, from 0, and how. */
  readonly row: number
  readonly breach: Breach
}

/** Other games let a word be played twice, so that alone breaks no rule. */
export function firstBreak({ rows, rule }: PlayedRound): RuleBreak | undefined {
  for (const [row, { word }] of rows.entries()) {
    const earlier = rows.slice(0, row)
    const others = earlier.map((other) => (other.word === word ? undefined : other))
    const breach = findBreach(rule, others, word)
    if (breach) return { row, breach }
    // A word that has missed cannot be the answer, which is all that Strict allows.
    if (rule === 'strict' && others.includes(undefined)) {
      return { row, breach: { kind: 'repeated-word', word, row: others.indexOf(undefined) } }
    }
  }
  return undefined
}

/** The round under the strictest rule that its rows obey, up to its own. */
export function underObeyedRule(round: PlayedRound): PlayedRound {
  const rules = RULES.slice(0, RULES.indexOf(round.rule) + 1)
  return { ...round, rule: rules.findLast((rule) => !firstBreak({ ...round, rule })) ?? 'free' }
}
