import type { Time } from '../core/days.ts'
import type { Game } from '../core/origin.ts'
import { seededRandom } from '../core/random.ts'
import { type RoundOf, statusOf } from '../core/round.ts'
import { newPracticeId } from '../history/keys.ts'
import type { PuzzleSource } from './find-round.ts'
import { history } from './history.ts'
import { keepUnplayedId, unplayedId } from './unplayed-practice.ts'

export async function findPractice<G extends Game>(source: PuzzleSource<G>, now: Time): Promise<RoundOf<G>> {
  const latest = await history.latestPractice(source.game)
  const kept = unplayedId(source.game)
  const isKeptUnplayed = kept > (latest?.origin.mode === 'practice' ? latest.origin.id : '')
  if (!isKeptUnplayed && latest && statusOf(latest) === 'playing') return latest as RoundOf<G>

  const id = isKeptUnplayed ? kept : newPracticeId(now, Math.random, latest?.origin)
  keepUnplayedId(source.game, id)
  return source.practice({ mode: 'practice', id }, seededRandom(Number.parseInt(id.slice(-8), 36)))
}

/** Makes the next Practice round to be opened a new one, even if the last is unfinished. */
export async function skipPractice(game: Game): Promise<void> {
  const latest = await history.latestPractice(game)
  keepUnplayedId(game, newPracticeId(Date.now(), Math.random, latest?.origin))
}
