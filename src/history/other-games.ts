import { MAX_GUESSES } from '../core/guess-round.ts'
import { findJson } from './backup/find-json.ts'
import type { Excess } from './backup/limits.ts'
import type { Figures } from './baseline.ts'
import { canonicalText } from './merge.ts'

// Reads the stats of another word game: its JSON, or figures typed from a screenshot.

/** A hundred years of daily rounds, with room to spare. */
const MAX_FIGURE = 99_999

/** A number stands for the wins in that many guesses. */
export type FigureName =
  'played' | 'won' | 'lost' | 'streak' | 'bestStreak' | 'winPercent' | 'winsInBars' | 'winsByPercent' | number

export type FiguresFault =
  | { kind: 'no-stats' }
  | { kind: 'cut-stats' }
  | { kind: 'encoded' }
  | Excess
  | { kind: 'not-a-count'; figure: FigureName; value: string; most: number }
  | { kind: 'over-100-percent' }
  | { kind: 'wins-unknown' }
  | { kind: 'more-than'; figure: FigureName; value: number; limit: FigureName; limitValue: number }

/** With `alternative`, the source holds two streaks, and does not say which it shows. */
export type FoundFigures = { kind: 'figures'; figures: Figures; alternative?: Figures }

export type FiguresReading = FoundFigures | FiguresFault

type Fields = Record<string, unknown>

const MAX_DEPTH = 12
const BARS = Array.from({ length: MAX_GUESSES }, (_, bar) => bar)

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null
const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0)

export function readOtherGame(text: string): FiguresReading {
  // A link that carries stats has their quotation marks escaped.
  const plain = text.includes('%22') ? text.replace(/%[2-7][\da-f]/gi, decodeURIComponent) : text
  const { json, excess } = findJson(plain)
  if (json !== undefined) return figuresIn(json)
  if (excess) return excess
  if (/[{,]\s*"(current|max)Streak"/.test(plain)) return { kind: 'cut-stats' }
  const isBase64 = /^\S{40}/.test(text.trim()) && !/[^\w+/=\s-]/.test(text)
  return { kind: isBase64 ? 'encoded' : 'no-stats' }
}

/** Of several sets of stats in `json`, as a dump of localStorage may hold, the one with most games. */
export function figuresIn(json: unknown): FiguresReading {
  const readings = statsWithin(json, MAX_DEPTH)
  const played = (reading: FiguresReading): number =>
    reading.kind === 'figures' ? reading.figures.played : -1
  return readings.sort((a, b) => played(b) - played(a))[0] ?? { kind: 'no-stats' }
}

function statsWithin(value: unknown, depth: number): FiguresReading[] {
  if (depth === 0) return []
  // localStorage keeps each object as text.
  if (typeof value === 'string')
    return value.includes('Streak') ? statsWithin(findJson(value).json, depth - 1) : []
  if (!isFields(value)) return []
  const hasStreak = 'currentStreak' in value || ('streak' in value && 'maxStreak' in value)
  if (hasStreak && (isFields(value.guesses) || isFields(value.winDistribution))) return [readShape(value)]
  const { legacyStats, calculatedStats } = value
  if (isFields(legacyStats) && isFields(legacyStats.guesses) && isFields(calculatedStats)) {
    const [reading, other] = [readShape(legacyStats), readShape({ ...legacyStats, ...calculatedStats })]
    const differ =
      reading.kind === 'figures' &&
      other.kind === 'figures' &&
      canonicalText(reading) !== canonicalText(other)
    return [differ ? { ...reading, alternative: other.figures } : reading]
  }
  return Object.values(value).flatMap((part) => statsWithin(part, depth - 1))
}

function readShape(stats: Fields): FiguresReading {
  const faults: FiguresFault[] = []
  const count = counter(faults)
  const { guesses, winDistribution } = stats
  const bars = (isFields(guesses) ? guesses : winDistribution) as Fields
  const distribution = BARS.map((bar) => count(bar + 1, bars[bars === guesses ? bar + 1 : bar]) ?? 0)
  const lost = count('lost', bars.fail ?? stats.gamesFailed)
  const total = count('played', stats.gamesPlayed ?? stats.totalGames ?? stats.played)
  const won = count('won', stats.gamesWon) ?? sum(distribution)
  const streak = count('streak', stats.currentStreak ?? stats.streak) ?? 0
  const best = count('bestStreak', stats.maxStreak ?? stats.bestStreak) ?? 0
  const played = total ?? won + (lost ?? 0)
  // These games let players edit a streak by itself, so only what would make nonsense here is refused.
  return (
    faults[0] ??
    exceeding('won', won, 'played', played) ?? {
      kind: 'figures',
      figures: { played, won, streak, bestStreak: Math.max(best, streak), distribution },
    }
  )
}

/** The fields of the form, as typed. Any but `played` may be empty. */
export interface TypedFigures {
  readonly played: string
  readonly winPercent: string
  readonly streak: string
  readonly bestStreak: string
  readonly distribution: readonly string[]
}

export function readTypedFigures(typed: TypedFigures): FiguresReading {
  const faults: FiguresFault[] = []
  const count = counter(faults)
  const played = count('played', typed.played) ?? 0
  const percent = count('winPercent', typed.winPercent.replace(/%\s*$/, ''))
  const streak = count('streak', typed.streak) ?? 0
  const bestStreak = count('bestStreak', typed.bestStreak) ?? streak
  const distribution = BARS.map((bar) => count(bar + 1, typed.distribution[bar]) ?? 0)
  if (faults[0]) return faults[0]
  if (percent !== undefined && percent > 100) return { kind: 'over-100-percent' }
  const counted = sum(distribution)
  if (percent === undefined && counted === 0 && played > 0) return { kind: 'wins-unknown' }
  // The bars give the exact number of wins, where the rounded percentage bears them out.
  const isExact = percent === undefined || Math.abs((100 * counted) / played - percent) < 1
  const won = isExact ? counted : winsAt(percent, played, Math.max(counted, bestStreak))
  return (
    exceeding('winsInBars', counted, 'played', played) ??
    exceeding('winsInBars', counted, 'winsByPercent', won) ??
    exceeding('streak', streak, 'bestStreak', bestStreak) ??
    exceeding('bestStreak', bestStreak, 'won', won) ?? {
      kind: 'figures',
      figures: { played, won, streak, bestStreak, distribution },
    }
  )
}

/** The nearest count of wins to `percent`, or the `known` wins if they are more and round to it too. */
function winsAt(percent: number, played: number, known: number): number {
  const nearest = Math.round((played * percent) / 100)
  return known > nearest && Math.round((100 * known) / played) === percent ? Math.min(known, played) : nearest
}

function exceeding(
  figure: FigureName,
  value: number,
  limit: FigureName,
  limitValue: number,
): FiguresFault | undefined {
  return value > limitValue ? { kind: 'more-than', figure, value, limit, limitValue } : undefined
}

/** A missing count is undefined. What is not a count is added to `faults`. */
function counter(faults: FiguresFault[]): (figure: FigureName, value: unknown) => number | undefined {
  return (figure, value) => {
    const text = (typeof value === 'string' ? value : JSON.stringify(value ?? undefined))
      ?.normalize('NFKC')
      .trim()
    if (!text) return undefined
    // A count is whole, so a mark before three digits can only group thousands.
    const isGrouped = typeof value === 'string' && /^[1-9]\d{0,2}[ ,.'’]\d{3}$/.test(text)
    const digits = isGrouped ? text.replace(/\D/, '') : text
    if (/^\d+$/.test(digits) && Number(digits) <= MAX_FIGURE) return Number(digits)
    faults.push({ kind: 'not-a-count', figure, value: text.slice(0, 20), most: MAX_FIGURE })
    return undefined
  }
}
