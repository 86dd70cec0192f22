import type { Day } from '../../days.ts'
import type { Score } from '../../league/entry.ts'
import { type LeagueGame, leagueTraits } from '../../league/games.ts'
import { clockText } from '../../reverse-share-text.ts'
import { type DateReadings, readDate } from '../written-date.ts'

// One cell of a score sheet, read and written.

const PUZZLE = /^(?:\p{L}{1,12}\.? )?#?(\d{1,3}[,.'’ ]\d{3}|\d{1,4})(?:[.,]0{1,2})?$/u

/** A spreadsheet that has lost a date's format shows the days since 1899-12-30. */
const SERIAL_DATE = /^4\d{4}$|^5\d{4}$/
const SERIAL_OF_DAY_ZERO: Day = 25_569

const MISSED = /^(?:[-–—.]+|n\/?a|dnp|missed|none)?$/i
const SCORE =
  /^(?:(?<count>\d{1,3})(?:[.,]0+)?|(?<loss>x|fail(?:ed)?|lost|loss|❌|💀))(?: ?\/ ?(?<allowed>\d{1,2}))?(?<lost> x)? ?(?<stars>\*{0,2})$/iu
const REVERSE_SCORE = /^(?<hints>\d{1,4}) hints? in (?<clock>\d{1,4}(?::\d\d){1,2})(?<lost> x)?$/i

/** What a spreadsheet would take for the start of a formula, and the apostrophe that stops it. */
const FORMULA_START = /^'*[=+\-@]/

export function puzzleIn(cell: string): number | undefined {
  const written = PUZZLE.exec(cell)?.[1]
  return written && !isDateWithoutYear(cell) ? Number(written.replace(/\D/g, '')) : undefined
}

/** Such as 2.01E+03, as a narrow column shows a number. Its last digits are lost. */
export function isRoundedNumber(cell: string): boolean {
  return /^\d(?:[.,]\d+)?E\+0?3$/i.test(cell)
}

export function dateIn(cell: string): DateReadings | undefined {
  if (!SERIAL_DATE.test(cell)) return cell.length > 60 ? undefined : readDate(cell)
  const day = Number(cell) - SERIAL_OF_DAY_ZERO
  return { 'day-first': day, 'month-first': day }
}

/** In any leap year. */
const SOME_DAY: Day = 19_782

export function isDateWithoutYear(cell: string): boolean {
  return cell.length <= 30 && !dateIn(cell) && readDate(cell, SOME_DAY) !== undefined
}

export function isMissed(cell: string): boolean {
  return MISSED.test(cell)
}

/** Of some game or other. */
export function isScoreLike(cell: string): boolean {
  return SCORE.test(cell) || REVERSE_SCORE.test(cell)
}

/** The score, and the stars that mark its rule. None if the game cannot give it. */
export function scoreIn(cell: string, game: LeagueGame): { score: Score; stars: number } | undefined {
  const { guesses: most, range, boards = 1 } = leagueTraits(game)
  if (!most && !range) {
    const { hints, clock, lost } = REVERSE_SCORE.exec(cell)?.groups ?? {}
    const seconds = clock?.split(':').reduce((sum, part) => sum * 60 + Number(part), 0)
    return seconds === undefined
      ? undefined
      : { score: { hints: Number(hints), seconds, gaveUp: !!lost }, stars: 0 }
  }
  const { count, loss, allowed, lost, stars = '' } = SCORE.exec(cell)?.groups ?? {}
  const figure = Number(count)
  if (most) {
    const guesses = loss ? most + 1 : figure
    const isPossible = guesses >= boards && guesses <= most + 1 && Number(allowed ?? most) === most && !lost
    return isPossible ? { score: { guesses }, stars: stars.length } : undefined
  }
  const { lostFrom = Number.POSITIVE_INFINITY } = leagueTraits(game)
  const points = loss ? lostFrom : figure
  const isPossible = range && points >= range[0] && points <= range[1] && !allowed
  return isPossible ? { score: { points, lost: !!lost || points >= lostFrom }, stars: 0 } : undefined
}

/** Never "3/6", which a spreadsheet turns into a date. */
export function scoreCell(game: LeagueGame, score: Score): string {
  if ('guesses' in score)
    return score.guesses > (leagueTraits(game).guesses ?? 0) ? 'X' : String(score.guesses)
  if ('points' in score) return `${score.points}${score.lost ? ' X' : ''}`
  return `${score.hints} hints in ${clockText(score.seconds * 1000)}${score.gaveUp ? ' X' : ''}`
}

/** A name such as =SUM(A1) stays text behind an apostrophe. */
export function nameCell(name: string): string {
  return FORMULA_START.test(name) ? `'${name}` : name
}

export function nameIn(cell: string): string {
  return FORMULA_START.test(cell) ? cell.replace(/^'/, '') : cell
}
