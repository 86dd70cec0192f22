import { type Day, dayAt, FIRST_DAY, isOpen, type Time } from '../core/days.ts'
import type { CodeFault } from '../core/link-code.ts'
import type { Game, Origin } from '../core/origin.ts'
import type { Random } from '../core/random.ts'
import { type RoundOf, roundOfDate } from '../core/round.ts'
import type { Variant } from '../core/variant.ts'
import type { Word } from '../core/word.ts'
import type { PackId, WordPack } from '../core/word-pack.ts'
import { type History, newPracticeId } from '../history/history.ts'
import { keep } from '../platform/kept.ts'
import type { Wanted } from '../routing/routes.ts'
import { longDate } from '../ui/dates.ts'

export interface Problem {
  readonly kind: 'problem'
  readonly title: string
  readonly detail: string
}

export type Found<G extends Game> = { kind: 'round'; round: RoundOf<G> } | Problem

/** What finding a round needs of the app. */
export interface Needs {
  readonly history: History
  /** The pack's accepted words may still be arriving. */
  loadPack(id: PackId): Promise<WordPack>
  now(): Time
}

/** What a new round is made from. */
export interface Makings extends Needs {
  readonly variant: Variant
  readonly words: WordPack
}

/** How one game makes a round that has no moves yet. */
export interface PuzzleSource<G extends Game> {
  dated(origin: Extract<Origin, { day: Day }>, makings: Makings): RoundOf<G> | Promise<RoundOf<G>>
  /** The same numbers must give the same puzzle, so that a restart before the first move keeps it. */
  practice(origin: Origin, random: Random, played: readonly Word[], makings: Makings): Promise<RoundOf<G>>
  custom(code: string): Promise<{ kind: 'round'; round: RoundOf<G> } | CodeFault>
}

export function problem(title: string, detail: string): Problem {
  return { kind: 'problem', title, detail }
}

/** A round that could not be read is not a round that was never played. */
export function missingRound(history: History): Problem {
  return history.fault.value
    ? problem('Not loaded', "That round can't be read just now.")
    : problem('No such round', 'This device has no record of that round.')
}

/** The saved round of the date that `wanted` names, or a new one. Nothing is written to history. */
export async function findDated<G extends Game>(
  source: PuzzleSource<G>,
  wanted: Extract<Wanted, { kind: 'today' | 'date' }>,
  makings: Makings,
): Promise<Found<G>> {
  const load = (origin: Origin): Promise<RoundOf<G> | undefined> =>
    makings.history.load(makings.variant, origin) as Promise<RoundOf<G> | undefined>
  const now = makings.now()
  const day = wanted.kind === 'date' ? wanted.day : dayAt(now)
  const mode = isOpen(day, now) ? 'daily' : 'archive'
  const fault = dateProblem(day, dayAt(now))
  if (fault) return fault
  const [daily, archive] = await Promise.all([
    load({ mode: 'daily', day }),
    mode === 'archive' ? load({ mode, day }) : undefined,
  ])
  return { kind: 'round', round: roundOfDate(daily, archive) ?? (await source.dated({ mode, day }, makings)) }
}

function dateProblem(day: Day, today: Day): Problem | undefined {
  const start = `The first puzzle was on ${longDate(FIRST_DAY)}.`
  if (today < FIRST_DAY)
    return problem(
      'Check your clock',
      `This device says it is ${longDate(today)}. ${start} Practice still works.`,
    )
  if (day < FIRST_DAY) return problem('Too far back', `${longDate(day)} has no puzzle. ${start}`)
  if (day <= today) return undefined
  return problem('Not out yet', `The puzzle for ${longDate(day)} opens at midnight UTC on that date.`)
}

/** A Practice round has no record until its first move. Until then its id, which seeds the puzzle, is kept here. */
export const unplayedPractice = (variant: Variant): string => `practice/${variant}`

/** Makes the next Practice round to be opened a new one, even if the last is unfinished. */
export async function skipPractice(history: History, variant: Variant): Promise<void> {
  const latest = await history.latestPractice(variant)
  keep(unplayedPractice(variant), newPracticeId(Date.now(), Math.random, latest?.origin))
}
