import { type Day, dayAt, FIRST_DAY, isOpen, type Time } from '../core/days.ts'
import type { CodeFault } from '../core/link-code.ts'
import type { Game, Origin } from '../core/origin.ts'
import { type Random, seededRandom } from '../core/random.ts'
import { type RoundOf, roundOfDate, statusOf } from '../core/round.ts'
import { traitsOf, type Variant, variantOf } from '../core/variant.ts'
import type { Word } from '../core/word.ts'
import type { PackId, WordPack } from '../core/word-pack.ts'
import { type History, newPracticeId } from '../history/history.ts'
import { todayAt } from '../platform/clock.ts'
import { keep, kept } from '../platform/kept.ts'
import type { Wanted } from '../routing/routes.ts'
import { text } from '../text/text.ts'

export interface RoundProblem {
  readonly kind: 'problem'
  readonly title: string
  readonly detail: string
}

export type FoundRound<G extends Game> = { kind: 'round'; round: RoundOf<G> } | RoundProblem

/** What finding a round needs of the app. */
export interface Services {
  readonly history: History
  /** The pack's accepted words may still be arriving. */
  loadPack(id: PackId): Promise<WordPack>
  now(): Time
}

/** What a new round is made from. */
export interface RoundContext extends Services {
  readonly variant: Variant
  readonly words: WordPack
}

/** How one game makes a round that has no moves yet. */
export interface PuzzleSource<G extends Game> {
  dated(origin: Extract<Origin, { day: Day }>, context: RoundContext): RoundOf<G> | Promise<RoundOf<G>>
  /** The same numbers must give the same puzzle, so that a restart before the first move keeps it. */
  practice(
    origin: Origin,
    random: Random,
    played: readonly Word[],
    context: RoundContext,
  ): Promise<RoundOf<G>>
  custom(code: string): Promise<{ kind: 'round'; round: RoundOf<G> } | CodeFault>
}

function problem(title: string, detail: string): RoundProblem {
  return { kind: 'problem', title, detail }
}

/** A round that could not be read is not a round that was never played. */
export function missingRound(history: History): RoundProblem {
  const says = text.app.problems
  return history.fault.value
    ? problem(says.unreadTitle, says.unread)
    : problem(says.noRoundTitle, says.noRound)
}

/** The saved round that a route asks for, or a new one. Nothing is written to history. */
export async function findRound<G extends Game>(
  source: PuzzleSource<G>,
  wanted: Wanted,
  context: RoundContext,
): Promise<FoundRound<G>> {
  const { history, variant } = context
  if (wanted.kind === 'today' || wanted.kind === 'date') return findDated(source, wanted, context)
  if (wanted.kind === 'practice') return { kind: 'round', round: await findPractice(source, context) }
  if (wanted.kind === 'saved') {
    const round = await history.load(variant, wanted.origin)
    return round ? { kind: 'round', round: round as RoundOf<G> } : missingRound(history)
  }
  const read = await source.custom(wanted.code)
  if (read.kind !== 'round') return problem(text.app.problems.badLinkTitle, text.rules.codeFault(read))
  const saved = await history.load(variantOf(read.round), read.round.origin)
  return saved ? { kind: 'round', round: saved as RoundOf<G> } : read
}

async function findDated<G extends Game>(
  source: PuzzleSource<G>,
  wanted: Extract<Wanted, { kind: 'today' | 'date' }>,
  context: RoundContext,
): Promise<FoundRound<G>> {
  const load = (origin: Origin): Promise<RoundOf<G> | undefined> =>
    context.history.load(context.variant, origin) as Promise<RoundOf<G> | undefined>
  const now = context.now()
  const day = wanted.kind === 'date' ? wanted.day : todayAt(now)
  const mode = isOpen(day, now) ? 'daily' : 'archive'
  const fault = dateProblem(day, dayAt(now))
  if (fault) return fault
  const [daily, archive] = await Promise.all([
    load({ mode: 'daily', day }),
    mode === 'archive' ? load({ mode, day }) : undefined,
  ])
  return { kind: 'round', round: roundOfDate(daily, archive) ?? (await source.dated({ mode, day }, context)) }
}

function dateProblem(day: Day, today: Day): RoundProblem | undefined {
  const says = text.app.problems
  if (today < FIRST_DAY) return problem(says.clockTitle, says.clock(today, FIRST_DAY))
  if (day < FIRST_DAY) return problem(says.tooEarlyTitle, says.tooEarly(day, FIRST_DAY))
  return day > today ? problem(says.notOutTitle, says.notOut(day)) : undefined
}

/** A Practice round has no record until its first move. Until then its id, which seeds the puzzle, is kept here. */
export const unplayedPractice = (variant: Variant): string => `practice/${variant}`

/** Makes the next Practice round to be opened a new one, even if the last is unfinished. */
export async function skipPractice(history: History, variant: Variant): Promise<void> {
  const latest = await history.latestPractice(variant)
  keep(unplayedPractice(variant), newPracticeId(Date.now(), Math.random, latest?.origin))
}

/** More than any game has answers, so that none comes round again early. */
const RECENT_ROUNDS = 2500

async function findPractice<G extends Game>(
  source: PuzzleSource<G>,
  context: RoundContext,
): Promise<RoundOf<G>> {
  const { history, variant, now } = context
  const latest = await history.latestPractice(variant)
  const unplayed = kept(unplayedPractice(variant))
  const isWaiting = unplayed > (latest?.origin.mode === 'practice' ? latest.origin.id : '')
  const { level = latest?.rule } = traitsOf(variant)
  if (!isWaiting && latest && latest.rule === level && statusOf(latest) === 'playing')
    return latest as RoundOf<G>

  const id = isWaiting ? unplayed : newPracticeId(now(), Math.random, latest?.origin)
  keep(unplayedPractice(variant), id)
  const random = seededRandom(Number.parseInt(id.slice(-8), 36))
  return source.practice(
    { mode: 'practice', id },
    random,
    await history.recentAnswers(variant, RECENT_ROUNDS),
    context,
  )
}
