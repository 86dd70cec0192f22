import { useEffect, useLayoutEffect, useState } from 'preact/hooks'
import type { Time } from '../../core/days.ts'
import type { Game, Mode } from '../../core/origin.ts'
import type { Baseline } from '../../history/baseline.ts'
import { loadBaseline, loadRounds, type Shelf } from '../../history/ranges.ts'
import { onRoundsChanged } from '../../history/rounds.ts'
import { isDue } from '../../history/stats.ts'
import { onTick, today } from '../../platform/clock.ts'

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
  const [shelf, setShelf] = useState<LoadedShelf>()
  const [day, setDay] = useState(today)
  useEffect(() => onTick(() => setDay(today())), [])

  // A layout effect starts the read a frame sooner.
  useLayoutEffect(() => {
    let latest = 0
    const load = async (): Promise<void> => {
      const turn = ++latest
      const loaded = await loadShelf(game, mode)
      if (turn === latest) setShelf(loaded)
    }
    load()
    const stop = onRoundsChanged((key) => {
      if (key === undefined || key.startsWith(`${game}/${mode}/`)) load()
    })
    return () => {
      latest++
      stop()
    }
  }, [game, mode, day])

  return shelf?.game === game && shelf.mode === mode ? shelf : undefined
}
