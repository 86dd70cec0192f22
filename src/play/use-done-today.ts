import type { Day } from '../core/days.ts'
import { GAMES, type Game } from '../core/origin.ts'
import { statusOf } from '../core/round.ts'
import { history, useHistory } from './history.ts'

/** The games whose Daily for `day` is finished; undefined until that is known. */
export function useDoneToday(day: Day): readonly Game[] | undefined {
  return useHistory(
    async () => {
      const rounds = await Promise.all(GAMES.map((game) => history.load(game, { mode: 'daily', day })))
      return rounds.flatMap((round) => (round && statusOf(round) !== 'playing' ? [round.game] : []))
    },
    [day],
    (key) => key.endsWith(`/daily/${day}`),
  )
}
