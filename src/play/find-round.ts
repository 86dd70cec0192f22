import { type Day, dayAt, FIRST_DAY, isOpen, type Time } from '../core/days.ts'
import type { Game, Origin } from '../core/origin.ts'
import type { Random } from '../core/random.ts'
import { type RoundOf, roundOfDate } from '../core/round.ts'
import { longDate } from '../ui/dates.ts'
import { history } from './history.ts'
import type { ProblemText } from './Problem.tsx'

/** What a route asks for. */
export type Wanted =
  | { kind: 'today' }
  | { kind: 'date'; day: Day }
  | { kind: 'practice' }
  | { kind: 'custom'; code: string }
  | { kind: 'saved'; origin: Origin }

export type Found<G extends Game> = { kind: 'round'; round: RoundOf<G> } | ({ kind: 'problem' } & ProblemText)

/** How one game makes a round that has no moves yet. */
export interface PuzzleSource<G extends Game> {
  readonly game: G
  dated(origin: Extract<Origin, { day: Day }>): RoundOf<G>
  /** The same numbers must give the same puzzle, so that a reload before the first move keeps it. */
  practice(origin: Origin, random: Random): Promise<RoundOf<G>>
  custom(code: string): Promise<Found<G>>
}

export function problem(title: string, detail: string): { kind: 'problem' } & ProblemText {
  return { kind: 'problem', title, detail }
}

/** A round that could not be read is not a round that was never played. */
export function missingRound(): ReturnType<typeof problem> {
  return history.fault.value
    ? problem('Not loaded', "That round can't be read just now.")
    : problem('No such round', 'This device has no record of that round.')
}

/** The saved round that `wanted` names, or a new one. Nothing is written. */
export async function findRound<G extends Game>(
  source: PuzzleSource<G>,
  wanted: Wanted,
  now: Time,
): Promise<Found<G>> {
  switch (wanted.kind) {
    case 'today':
      return findDated(source, dayAt(now), now)
    case 'date':
      return findDated(source, wanted.day, now)
    case 'practice':
      return { kind: 'round', round: await (await import('./practice.ts')).findPractice(source, now) }
    case 'custom': {
      const found = await source.custom(wanted.code)
      const round = found.kind === 'round' && (await history.load(source.game, found.round.origin))
      return round ? { kind: 'round', round: round as RoundOf<G> } : found
    }
    case 'saved': {
      const round = await history.load(source.game, wanted.origin)
      return round ? { kind: 'round', round: round as RoundOf<G> } : missingRound()
    }
  }
}

async function findDated<G extends Game>(source: PuzzleSource<G>, day: Day, now: Time): Promise<Found<G>> {
  const today = dayAt(now)
  const start = `The first puzzle was on ${longDate(FIRST_DAY)}.`
  if (today < FIRST_DAY) {
    return problem(
      'Check your clock',
      `This device says it is ${longDate(today)}. ${start} Practice still works.`,
    )
  }
  if (day < FIRST_DAY) return problem('Too far back', `${longDate(day)} has no puzzle. ${start}`)
  if (day > today)
    return problem('Not out yet', `The puzzle for ${longDate(day)} opens at midnight UTC on that date.`)

  const mode = isOpen(day, now) ? 'daily' : 'archive'
  const [daily, archive] = await Promise.all([
    history.load(source.game, { mode: 'daily', day }),
    mode === 'archive' ? history.load(source.game, { mode, day }) : undefined,
  ])
  return { kind: 'round', round: (roundOfDate(daily, archive) as RoundOf<G>) ?? source.dated({ mode, day }) }
}
