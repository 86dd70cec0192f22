import type { Time } from '../core/days.ts'
import type { Game } from '../core/origin.ts'
import { loadBaseline, loadRounds } from './ranges.ts'
import { countStreak, type Streak } from './streak-count.ts'

export type { Streak }

/** Undefined when history could not be read: an unknown streak is not a streak of 0. */
export async function loadStreak(game: Game, now: Time): Promise<Streak | undefined> {
  const [dailies, imported] = await Promise.all([
    loadRounds(game, 'daily'),
    game === 'guess' ? loadBaseline() : undefined,
  ])
  return dailies.failed || imported?.failed ? undefined : countStreak(dailies.rounds, imported?.baseline, now)
}
