import { groupsOf } from '../../core/groups.ts'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import { breachOfHabit, type ClueHabit, type IgnoredClue, ignoredClues } from '../../core/ignored-clues.ts'
import { alphabetOf } from '../../core/language/language.ts'
import { couldBeAnswer, isSolved, type Row } from '../../core/score.ts'
import { copiesOf, hasNoRepeat, type Letter, positionsOf, type Word } from '../../core/word.ts'
import { compareOutlooks } from './cost.ts'
import { countHolders, isFirstCopy } from './glance.ts'
import { type Option, type PlayedGuess, skillOf, type Verdict } from './verdict.ts'

interface LetterCount {
  readonly letter: Letter
  readonly holders: number
  readonly among: number
}

export type Praise =
  | { kind: 'only-word' }
  | { kind: 'last-answer'; otherFits: number }
  | { kind: 'well-chosen-win'; among: number }
  | { kind: 'fair-try'; among: number }
  | { kind: 'good-probe'; groups: number; among: number }
  | { kind: 'good-split'; groups: number; largest: number; among: number }
  /** Only words that are never suggested would have done better. */
  | { kind: 'nothing-to-offer' }

export type Fault =
  | ({ kind: 'ignored-clue' } & IgnoredClue)
  | { kind: 'unlikely-answer'; word: Word }
  | { kind: 'look-alikes'; shape: string; among: number; better: Word; letters: readonly Letter[] }
  | { kind: 'risked-loss'; better: Word; winChance: number; areRowsRunningOut: boolean }
  | ({ kind: 'repeated-letter' | 'rare-letter' | 'telling-letter' } & LetterCount)
  | { kind: 'vowel-heavy'; vowels: number; better: Word; groups: number; betterGroups: number }
  | { kind: 'more-groups'; better: Word; groups: number; betterGroups: number }
  | { kind: 'easier-groups'; better: Word }

/** The one thing most worth saying about a row, as facts that can be checked. Rows and positions count from 0. */
export type Lesson = Praise | Fault | { kind: 'rarer-words'; isFault: boolean }

/** From here up, a guess has earned praise and not advice. */
const GOOD_SKILL = 93

/** Fewer words than this say little about which letters are rare. */
const MANY = 20

/** A word that would have done better than the player's: an everyday one if there is one. It never shows `habit`. */
export function betterOption(
  { earlier }: PlayedGuess,
  verdict: Verdict,
  habit?: ClueHabit,
): Option | undefined {
  return [verdict.everyday, verdict.best, verdict.fitting].find(
    (option) =>
      option &&
      compareOutlooks(option, verdict.played) < 0 &&
      !(habit && breachOfHabit(habit, option.word, earlier)),
  )
}

export function faultOf(play: PlayedGuess, verdict: Verdict): Fault | undefined {
  const { played, best, fitting } = verdict
  const better = betterOption(play, verdict)
  if (!better || (skillOf(verdict) >= GOOD_SKILL && played.winChance >= best.winChance)) return undefined
  // Leaving a found letter out to test others is a fault only where keeping it would have done better.
  const paysToKeep = fitting && compareOutlooks(fitting, played) < 0
  const ignored = ignoredClues(play.row.word, play.earlier).find(
    ({ habit }) => (habit !== 'found-letter' || paysToKeep) && betterOption(play, verdict, habit),
  )
  return ignored ? { kind: 'ignored-clue', ...ignored } : weakChoice(play, played, better)
}

/** The other lessons quote counts. Counts of rarer words would contradict the rows' counts of likely answers. */
export function amongRarerWords(lesson: Lesson, isFault: boolean): Lesson {
  return lesson.kind === 'ignored-clue' ? lesson : { kind: 'rarer-words', isFault }
}

/** `otherFits` counts the accepted words that fitted before the row, besides the answer. */
export function praiseFor({ row, earlier, answers }: PlayedGuess, otherFits: number): Praise {
  const among = answers.length
  if (isSolved(row.clues)) {
    if (among > 1) return { kind: 'well-chosen-win', among }
    return otherFits > 0 ? { kind: 'last-answer', otherFits } : { kind: 'only-word' }
  }
  const groups = groupsOf(row.word, answers)
  const isLastRow = earlier.length === MAX_GUESSES - 1
  if (answers.includes(row.word) && (groups.length <= 2 || isLastRow)) return { kind: 'fair-try', among }
  if (groups.length === 1 || isLastRow) return { kind: 'nothing-to-offer' }
  if (!fits(row.word, earlier)) return { kind: 'good-probe', groups: groups.length, among }
  return { kind: 'good-split', groups: groups.length, largest: groups[0]?.answers.length ?? 0, among }
}

function fits(word: Word, earlier: readonly Row[]): boolean {
  return earlier.every((row) => couldBeAnswer(word, row))
}

function weakChoice(
  { language, row: { word }, earlier, answers }: PlayedGuess,
  played: Option,
  option: Option,
): Fault {
  const better = option.word
  const groups = groupsOf(word, answers).length
  const betterGroups = groupsOf(better, answers).length
  const rowsLeft = MAX_GUESSES - earlier.length - 1
  const lookAlikes = betterGroups > groups && rowsLeft > 0 && lookAlikesIn(answers, better)
  if (lookAlikes) return lookAlikes
  const missedChance = fits(word, earlier) && !answers.includes(word) && answers.includes(better)
  if (missedChance && (answers.length < MANY || rowsLeft === 0)) return { kind: 'unlikely-answer', word }
  if (played.winChance < option.winChance) {
    return { kind: 'risked-loss', better, winChance: played.winChance, areRowsRunningOut: rowsLeft <= 2 }
  }
  if (betterGroups <= groups) return { kind: 'easier-groups', better }
  const split = { better, groups, betterGroups }
  const vowels = [...word].filter((letter) => alphabetOf(language).vowels.includes(letter)).length
  if (answers.length >= MANY && vowels >= word.length - 1) return { kind: 'vowel-heavy', vowels, ...split }
  return letterLesson(word, better, answers) ?? { kind: 'more-groups', ...split }
}

/** Where most answers differ in one place only, or all of them in two, and `better` tries several of the letters there. */
function lookAlikesIn(answers: readonly Word[], better: Word): Fault | undefined {
  const [first] = answers
  if (!first || answers.length >= MANY) return undefined
  const oneBlank = answers.flatMap((answer) =>
    positionsOf(answer).map((position) => `${answer.slice(0, position)}_${answer.slice(position + 1)}`),
  )
  const shared = [...first]
    .map((letter, at) => (answers.every((word) => word[at] === letter) ? letter : '_'))
    .join('')
  for (const shape of copiesOf('_', shared) === 2 ? [...oneBlank, shared] : oneBlank) {
    const family = answers.filter((word) => hasShape(word, shape))
    const missing = family.flatMap((word) => [...word].filter((_, position) => shape[position] === '_'))
    const letters = [...new Set(missing)].filter(
      (letter) =>
        better.includes(letter) && !shape.includes(letter) && family.some((word) => !word.includes(letter)),
    )
    if (family.length >= Math.max(3, answers.length / 2) && letters.length >= 2) {
      return { kind: 'look-alikes', shape, among: family.length, better, letters }
    }
  }
  return undefined
}

export function hasShape(word: Word, shape: string): boolean {
  return [...shape].every((letter, position) => letter === '_' || word[position] === letter)
}

/** A tile that could do little, or else a letter that would have done much. */
function letterLesson(word: Word, better: Word, answers: readonly Word[]): Fault | undefined {
  const among = answers.length
  const holdersOf = countHolders(answers)
  const lettersOnlyIn = (one: Word, other: Word): LetterCount[] =>
    positionsOf(one)
      .map((position) => ({ letter: one.charAt(position), holders: holdersOf(one, position), among }))
      .filter(({ letter }) => !other.includes(letter))
      .sort((a, b) => a.holders - b.holders)
  const [rarest] = lettersOnlyIn(word, better)
  if (rarest?.holders === 0) return { kind: 'rare-letter', ...rarest }
  if (among >= MANY) {
    const letter = [...word].find((_, position) => !isFirstCopy(word, position))
    if (letter && hasNoRepeat(better)) {
      const holders = answers.filter((answer) => copiesOf(letter, answer) > 1).length
      if (holders < among / 6) return { kind: 'repeated-letter', letter, holders, among }
    }
    if (rarest && rarest.holders < among / 12) return { kind: 'rare-letter', ...rarest }
  }
  const telling = lettersOnlyIn(better, word).findLast(
    ({ holders }) => Math.abs(holders / among - 0.5) <= 0.15,
  )
  return telling && among > 4 ? { kind: 'telling-letter', ...telling } : undefined
}
