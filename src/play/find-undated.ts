import type { Game } from '../core/origin.ts'
import { seededRandom } from '../core/random.ts'
import { type RoundOf, statusOf } from '../core/round.ts'
import { traitsOf, variantOf } from '../core/variant.ts'
import { newPracticeId } from '../history/history.ts'
import { keep, kept } from '../platform/kept.ts'
import type { Wanted } from '../routing/routes.ts'
import { codeFaultText } from '../ui/wording.ts'
import {
  type Found,
  type Makings,
  missingRound,
  type PuzzleSource,
  problem,
  unplayedPractice,
} from './find-round.ts'

/** A Practice round, a friend's puzzle, or a round from history. Today's board needs none of these. */
export async function findUndated<G extends Game>(
  source: PuzzleSource<G>,
  wanted: Exclude<Wanted, { kind: 'today' | 'date' }>,
  makings: Makings,
): Promise<Found<G>> {
  const { history, variant } = makings
  if (wanted.kind === 'practice') return { kind: 'round', round: await findPractice(source, makings) }
  if (wanted.kind === 'saved') {
    const round = await history.load(variant, wanted.origin)
    return round ? { kind: 'round', round: round as RoundOf<G> } : missingRound(history)
  }
  const read = await source.custom(wanted.code)
  if (read.kind !== 'round') return problem('This link does not open', codeFaultText(read))
  const saved = await history.load(variantOf(read.round), read.round.origin)
  return saved ? { kind: 'round', round: saved as RoundOf<G> } : read
}

/** More than any game has answers, so that none comes round again early. */
const RECENT_ROUNDS = 2500

async function findPractice<G extends Game>(source: PuzzleSource<G>, makings: Makings): Promise<RoundOf<G>> {
  const { history, variant, now } = makings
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
    makings,
  )
}
