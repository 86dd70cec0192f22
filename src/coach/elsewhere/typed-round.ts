import { MAX_GUESSES } from '../../core/guess-round.ts'
import { languageTraits } from '../../core/language/language.ts'
import { type PlayedRound, playedWith } from '../../core/played-round.ts'
import { type Breach, findBreach, RULES, type Rule } from '../../core/rules.ts'
import { readWordIn, type Word } from '../../core/word.ts'
import { wordsLanguage } from '../../platform/words-language.ts'
import { numberWord } from '../../ui/wording.ts'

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

const upper = (text: string): string => text.toUpperCase()

/** A game as its player types it. A guess need not be in any list, since other games take other words. */
export function readTypedRound(typed: Typed): PlayedRound | TypingFault {
  const guesses = readWords(typed.guesses)
  if (typeof guesses === 'string') return { field: 'guesses', message: guesses }
  const answers = readWords(typed.answer)
  if (typeof answers === 'string') return { field: 'answer', message: answers }
  if (answers.length > 1) return { field: 'answer', message: 'The answer is one word.' }
  const [first] = guesses
  const answer = answers[0] ?? guesses.at(-1)
  if (!first || !answer)
    return { field: 'guesses', message: 'Type your guesses, with the winning word last.' }

  const odd = [...guesses, answer].find((word) => word.length !== first.length)
  if (odd) {
    const message = `${upper(first)} has ${lettersIn(first)}, but ${upper(odd)} has ${numberWord(odd.length)}.`
    return { field: guesses.includes(odd) ? 'guesses' : 'answer', message }
  }
  if (guesses.length > MAX_GUESSES) {
    const advice = answers.length === 0 ? ' If you lost, put the word under Answer.' : ''
    const message = `That is ${guesses.length} guesses, and a game has six at most.${advice}`
    return { field: 'guesses', message }
  }
  if (typed.isLost && answers.length === 0 && guesses.length === MAX_GUESSES) {
    return { field: 'answer', message: 'Type the answer: these six guesses did not find it.' }
  }
  const winningRow = guesses.indexOf(answer)
  if (winningRow >= 0 && winningRow < guesses.length - 1) {
    return {
      field: 'guesses',
      message: `${upper(answer)} won on row ${winningRow + 1}, but more guesses follow it.`,
    }
  }
  if (winningRow < 0 && guesses.length < MAX_GUESSES) {
    const message = `A lost game has six guesses, and this has ${numberWord(guesses.length)}. If you found ${upper(answer)}, add it as your last guess.`
    return { field: 'guesses', message }
  }
  return playedWith(typed.rule, answer, guesses, wordsLanguage.value)
}

function lettersIn({ length }: { length: number }): string {
  return `${numberWord(length)} letter${length === 1 ? '' : 's'}`
}

/** The words, or what is wrong with them. */
function readWords(text: string): Word[] | string {
  if (text.length > MOST_CHARACTERS) return 'That is too long for one game. Type only the words.'
  const words: Word[] = []
  for (const part of text.split(BETWEEN_WORDS).filter(Boolean)) {
    const { alphabet, lengths } = languageTraits(wordsLanguage.value)
    const read = readWordIn(alphabet, part, lengths)
    if (read.kind === 'not-a-letter') return `Use only the letters A to Z, not “${read.character}”.`
    if (read.kind === 'wrong-length') {
      return `${upper(part.slice(0, 20))} has ${lettersIn(read)}. Type words of four to seven letters, with spaces between.`
    }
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

/** The round under the strictest rule that its rows keep, up to its own. */
export function underKeptRule(round: PlayedRound): PlayedRound {
  const rules = RULES.slice(0, RULES.indexOf(round.rule) + 1)
  return { ...round, rule: rules.findLast((rule) => !firstBreak({ ...round, rule })) ?? 'free' }
}
