import type { Time } from '../../core/days.ts'
import type { Game } from '../../core/origin.ts'
import { seededRandom } from '../../core/random.ts'
import { type RoundOf, statusOf } from '../../core/round.ts'
import { loadLatestPractice, newPracticeId } from '../../history/practice.ts'
import { readText, writeText } from '../../platform/web-storage.ts'
import type { PuzzleSource } from './find-round.ts'

/**
 * A Practice round has no record until its first move. Until then this tab keeps its id, which seeds the
 * puzzle, so that a reload brings back the same one with its half-typed letters.
 */
const entryFor = (game: Game): string => `practice/${game}`

export async function findPractice<G extends Game>(source: PuzzleSource<G>, now: Time): Promise<RoundOf<G>> {
  const latest = await loadLatestPractice(source.game)
  const kept = readText('sessionStorage', entryFor(source.game))
  const isKeptUnplayed = kept > (latest?.origin.mode === 'practice' ? latest.origin.id : '')
  if (!isKeptUnplayed && latest && statusOf(latest) === 'playing') return latest

  const id = isKeptUnplayed ? kept : newPracticeId(now, Math.random, latest?.origin)
  writeText('sessionStorage', entryFor(source.game), id)
  return source.practice({ mode: 'practice', id }, seededRandom(Number.parseInt(id.slice(-8), 36)))
}

/** Makes the next Practice round to be opened a new one, even if the last is unfinished. */
export async function skipPractice(game: Game): Promise<void> {
  const latest = await loadLatestPractice(game)
  writeText('sessionStorage', entryFor(game), newPracticeId(Date.now(), Math.random, latest?.origin))
}
