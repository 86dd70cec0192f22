import { groupsOf } from '../../core/groups.ts'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import { type Breach, findBreach } from '../../core/rules.ts'
import { isSolved, type Row } from '../../core/score.ts'
import { hasNoRepeat, type Letter, POSITIONS, type Word } from '../../core/word.ts'
import { compareOutlooks } from './cost.ts'
import { countHolders, isFirstCopy } from './glance.ts'
import { type Option, skillOf, type Verdict } from './verdict.ts'

/** The one thing most worth saying about a row. Rows and positions count from 0. */
export type Lesson =
  | { kind: 'only-word' }
  | { kind: 'well-chosen-win'; among: number }
  | { kind: 'fair-try'; among: number }
  | { kind: 'good-probe'; groups: number; among: number }
  | { kind: 'good-split'; groups: number; largest: number; among: number }
  | { kind: 'ignored-clue'; breach: Breach }
  | { kind: 'unlikely-answer'; word: Word }
  | { kind: 'look-alikes'; shape: string; among: number; better: Word; letters: readonly Letter[] }
  | { kind: 'risked-loss'; better: Word; winChance: number; betterWinChance: number }
  | { kind: 'could-have-won'; better: Word; among: number }
  | { kind: 'repeated-letter'; letter: Letter }
  | { kind: 'rare-letter'; letter: Letter; holders: number; among: number }
  | { kind: 'telling-letter'; letter: Letter; holders: number; among: number }
  | { kind: 'vowel-heavy'; vowels: number }
  | { kind: 'more-groups'; better: Word; groups: number; betterGroups: number }
  | { kind: 'easier-groups'; better: Word }

/** From here up, a guess has earned praise and not advice. */
const GOOD_SKILL = 93

/** Fewer words than this say little about which letters are rare. */
const MANY = 20

export interface Played {
  readonly row: Row
  readonly earlier: readonly Row[]
  /** The answers that were left before it. */
  readonly answers: readonly Word[]
}

/** A word that would have done better than the player's: an everyday one if there is one. */
export function betterOption({ played, best, everyday }: Verdict): Option | undefined {
  return [everyday, best].find((option) => option && compareOutlooks(option, played) < 0)
}

export function isGood(verdict: Verdict): boolean {
  return skillOf(verdict) >= GOOD_SKILL && verdict.played.winChance >= verdict.best.winChance
}

export function lessonOf(played: Played, verdict: Verdict): Lesson {
  const better = betterOption(verdict)
  return better && !isGood(verdict) ? advice(played, verdict.played, better) : praise(played)
}

function praise({ row, earlier, answers }: Played): Lesson {
  const among = answers.length
  if (isSolved(row.clues)) return among === 1 ? { kind: 'only-word' } : { kind: 'well-chosen-win', among }
  const groups = groupsOf(row.word, answers)
  const couldWin = answers.includes(row.word)
  if (couldWin && (groups.length <= 2 || earlier.length === MAX_GUESSES - 1))
    return { kind: 'fair-try', among }
  if (!couldWin && findBreach('strict', earlier, row.word))
    return { kind: 'good-probe', groups: groups.length, among }
  return { kind: 'good-split', groups: groups.length, largest: groups[0]?.answers.length ?? 0, among }
}

function advice({ row: { word }, earlier, answers }: Played, played: Option, option: Option): Lesson {
  const better = option.word
  const among = answers.length
  const groups = groupsOf(word, answers).length
  const betterGroups = groupsOf(better, answers).length
  const betterCouldWin = answers.includes(better)
  const breach = findBreach('strict', earlier, word)
  // Setting a clue aside is a fault only where the better word shows that there was no need to.
  if (breach && (betterCouldWin || breach.kind === 'too-many-copies')) return { kind: 'ignored-clue', breach }
  const lookAlikes = betterCouldWin ? undefined : lookAlikesIn(answers, better)
  if (lookAlikes && betterGroups > groups) return lookAlikes
  if (betterCouldWin && !answers.includes(word) && among < MANY) return { kind: 'unlikely-answer', word }
  if (played.winChance < option.winChance - 0.01) {
    return { kind: 'risked-loss', better, winChance: played.winChance, betterWinChance: option.winChance }
  }
  if (betterGroups <= groups) {
    const missedChance = betterCouldWin && !answers.includes(word) && betterGroups === groups
    return missedChance ? { kind: 'could-have-won', better, among } : { kind: 'easier-groups', better }
  }
  return letterLesson(word, better, answers) ?? { kind: 'more-groups', better, groups, betterGroups }
}

/** Where most answers differ in one place only, and `better` tries several of that place's letters. */
function lookAlikesIn(answers: readonly Word[], better: Word): Lesson | undefined {
  if (answers.length >= MANY) return undefined
  for (const answer of answers) {
    for (const position of POSITIONS) {
      const shapeOf = (word: Word): string => `${word.slice(0, position)}_${word.slice(position + 1)}`
      const shape = shapeOf(answer)
      const family = answers.filter((word) => shapeOf(word) === shape)
      const letters = family
        .map((word) => word.charAt(position))
        .filter((letter) => better.includes(letter) && !shape.includes(letter))
      if (family.length >= Math.max(3, answers.length / 2) && letters.length >= 2) {
        return { kind: 'look-alikes', shape, among: family.length, better, letters }
      }
    }
  }
  return undefined
}

/** A tile that could do little, or else a letter that would have done much. */
function letterLesson(word: Word, better: Word, answers: readonly Word[]): Lesson | undefined {
  const among = answers.length
  const holdersOf = countHolders(answers)
  const lettersOnlyIn = (one: Word, other: Word): { letter: Letter; holders: number; among: number }[] =>
    POSITIONS.map((position) => ({ letter: one.charAt(position), holders: holdersOf(one, position), among }))
      .filter(({ letter }) => !other.includes(letter))
      .sort((a, b) => a.holders - b.holders)
  const [rarest] = lettersOnlyIn(word, better)
  if (rarest?.holders === 0) return { kind: 'rare-letter', ...rarest }
  if (among >= MANY) {
    const repeat = POSITIONS.find((position) => !isFirstCopy(word, position))
    if (repeat !== undefined && hasNoRepeat(better)) {
      return { kind: 'repeated-letter', letter: word.charAt(repeat) }
    }
    if (rarest && rarest.holders < among / 12) return { kind: 'rare-letter', ...rarest }
    const vowels = word.replace(/[^aeiou]/g, '').length
    if (vowels >= 4) return { kind: 'vowel-heavy', vowels }
  }
  const telling = lettersOnlyIn(better, word).findLast(
    ({ holders }) => Math.abs(holders / among - 0.5) <= 0.15,
  )
  return telling && among > 4 ? { kind: 'telling-letter', ...telling } : undefined
}
