import { useLayoutEffect, useState } from 'preact/hooks'
import { isOpen } from '../core/days.ts'
import type { Game } from '../core/origin.ts'
import { type RoundOf, statusOf } from '../core/round.ts'
import { keyOf } from '../history/keys.ts'
import { merge } from '../history/merge.ts'
import { onTick, onWake, today } from '../platform/clock.ts'
import { reloadForMissingChunk } from '../platform/missing-chunk.ts'
import { draftOf } from './draft.ts'
import { type Found, findRound, type PuzzleSource, problem, type Wanted } from './find-round.ts'
import { history } from './history.ts'
import { NOT_DOWNLOADED } from './lazy.tsx'
import { keepUnplayedId, unplayedId } from './unplayed-practice.ts'

/** What a play screen is handed. */
export interface Play<G extends Game> {
  readonly round: RoundOf<G>
  /** The round as it is this instant: two key presses can come before the next drawing. */
  current(): RoundOf<G>
  /** Draws and saves the round after a move. */
  commit(round: RoundOf<G>): void
  /** Finds the route's round again, as after `skipPractice`. */
  reopen(): void
}

interface Shown<G extends Game> {
  readonly found: Found<G> | undefined
  readonly erasures: number
}

/** Keeps the wanted round in step with moves, other tabs and the calendar. `wanted` is read once. */
export function useRound<G extends Game>(
  source: PuzzleSource<G>,
  wanted: Wanted,
): Shown<G> & Omit<Play<G>, 'round'> {
  const [shown, setShown] = useState<Shown<G>>({ found: undefined, erasures: 0 })
  const [{ start, ...actions }] = useState(() => followRound(source, wanted, setShown))
  useLayoutEffect(start, [])
  return { ...shown, ...actions }
}

function followRound<G extends Game>(
  source: PuzzleSource<G>,
  wanted: Wanted,
  draw: (shown: Shown<G>) => void,
): Omit<Play<G>, 'round'> & { start(): () => void } {
  let round: RoundOf<G> | undefined
  let erasures = history.erasures.peek()
  let openings = 0
  let openedOn = today()

  const show = (found: Found<G>): void => {
    if (found.kind === 'round' && found.round === round) return
    round = found.kind === 'round' ? found.round : undefined
    draw({ found, erasures })
  }

  const reopen = async (): Promise<void> => {
    const opening = ++openings
    openedOn = today()
    try {
      const found = await findRound(source, wanted, Date.now())
      if (opening === openings) show(found)
    } catch {
      if (opening !== openings || (await reloadForMissingChunk())) return
      show(problem('Not downloaded yet', NOT_DOWNLOADED))
    }
  }

  const isShown = (key: string): boolean => round !== undefined && keyOf(source.game, round.origin) === key

  const followHistory = async (key: string | undefined): Promise<void> => {
    const origin = round?.origin
    if (!origin && wanted.kind === 'saved') return reopen()
    if (!origin || (key && !isShown(key))) return
    const saved = await history.load(source.game, origin)
    // Another day's round may have been opened meanwhile.
    if (round && isShown(keyOf(source.game, origin)))
      show({ kind: 'round', round: merge(round, saved as RoundOf<G>) })
  }

  const followCalendar = (hasReturned: boolean): void => {
    if (openedOn === today() || (wanted.kind !== 'today' && wanted.kind !== 'date')) return
    // At midnight, someone may be typing or reading their result; only a return to the page ends that.
    const givesWay =
      !round ||
      (round.moves.length === 0
        ? hasReturned || !draftOf(round)
        : hasReturned && statusOf(round) !== 'playing')
    if (givesWay) reopen()
  }

  return {
    reopen,
    current: () => round as RoundOf<G>,
    commit(next) {
      // A Daily that closed before its first move is an Archive round.
      const { origin } = next
      const isLate = origin.mode === 'daily' && round?.moves.length === 0 && !isOpen(origin.day, Date.now())
      const played: RoundOf<G> = isLate ? { ...next, origin: { mode: 'archive', day: origin.day } } : next
      if (isLate) openings++
      // Left there, the id would be given to a second round if history could not be read.
      if ('id' in origin && origin.id === unplayedId(source.game)) keepUnplayedId(source.game, '')
      show({ kind: 'round', round: played })
      history.save(played)
    },
    start() {
      reopen()
      const stops = [
        history.watch(followHistory),
        history.erasures.subscribe((count) => {
          if (count === erasures) return
          erasures = count
          reopen()
        }),
        onWake(() => {
          followCalendar(true)
          // A frozen tab hears no broadcasts.
          followHistory(undefined)
        }),
        onTick(() => followCalendar(false)),
      ]
      return () => {
        openings++
        for (const stop of stops) stop()
      }
    },
  }
}
