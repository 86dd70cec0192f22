import type { Round } from '../core/round.ts'
import { keyOf, parseKey, withoutSpares } from './keys.ts'
import { isRound } from './round-shapes.ts'

/** Any new field or kind of move raises this, so that an older release leaves such a record alone. */
const RECORD_VERSION = 1

export type RoundRecord = Round & { readonly version: typeof RECORD_VERSION }

/** Why a stored value is not a round that this release can use. */
export type Unread = 'unreadable' | 'newer'

export function recordOf(round: Round): RoundRecord {
  return { version: RECORD_VERSION, ...round }
}

/** The round in `value`. One that was found in a `place` of the database must belong there. */
export function readRecord(value: unknown, place?: string): Round | Unread {
  try {
    const { version, game, origin, puzzle, rule, startedAt, moves } = value as Round & { version: number }
    if (version > RECORD_VERSION) return 'newer'
    // Only a real game and origin make a key that can be read back.
    const key = keyOf(game, origin)
    const named = version === RECORD_VERSION && key === withoutSpares(place ?? key) && parseKey(key)
    const round = named && { game: named.game, origin: named.origin, puzzle, rule, startedAt, moves }
    if (round && isRound(round)) return round
  } catch {
    // Anything at all may be stored.
  }
  return 'unreadable'
}
