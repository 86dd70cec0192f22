import type { Time } from '../../core/days.ts'
import type { Game, Mode } from '../../core/origin.ts'
import type { Baseline } from '../../history/baseline.ts'
import { loadBaseline, loadRounds, type Shelf } from '../../history/ranges.ts'
import { isDue } from '../../history/stats.ts'
import { today, useClock } from '../../platform/clock.ts'
import { useHistory } from '../../play/history.ts'

export interface LoadedShelf extends Shelf {
  readonly game: Game
  readonly mode: Mode
  readonly baseline: Baseline | undefined
  /** How many rounds are dated after today, and so left out of `rounds`. */
  readonly early: number
  readonly now: Time
}

async function loadShelf(game: Game, mode: Mode): Promise<LoadedShelf> {
  const [shelf, imported] = await Promise.all([
    loadRounds(game, mode),
    game === 'guess' && mode === 'daily' ? loadBaseline() : undefined,
  ])
  const now = Date.now()
  const rounds = shelf.rounds.filter((round) => isDue(round, now))
  const early = shelf.rounds.length - rounds.length
  const failed = shelf.failed || imported?.failed === true
  return { ...shelf, game, mode, rounds, early, failed, baseline: imported?.baseline, now }
}

/** The rounds of one game and mode, kept up with other tabs and the date. Undefined while they load. */
export function useShelf(game: Game, mode: Mode): LoadedShelf | undefined {
  const day = useClock(today)
  const shelf = useHistory(
    () => loadShelf(game, mode),
    [game, mode, day],
    (key) => key.startsWith(`${game}/${mode}/`),
  )
  return shelf?.game === game && shelf.mode === mode ? shelf : undefined
}
