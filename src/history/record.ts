import * as v from 'valibot'
import { guessesOf, HELPS, MAX_GUESSES } from '../core/guess-round.ts'
import type { Round } from '../core/round.ts'
import { RULES } from '../core/rules.ts'
import { isWord, type Word } from '../core/word.ts'
import { keyOf, parseKey, withoutSpares } from './keys.ts'
import { reverseMoveSchema, reversePuzzleSchema } from './reverse-schema.ts'

/** Any new field or kind of move raises this, since a release drops what it does not know of its own version. */
export const RECORD_VERSION = 1

export type RoundRecord = Round & { readonly version: typeof RECORD_VERSION }

/** Why a stored value is not a round that this release can use. */
export type Unread = 'unreadable' | 'newer'

const LAST_TIME = 8.64e15
const isTime = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= LAST_TIME

const time = v.custom<number>(isTime)
const word = v.custom<Word>(isWord)

const shared = {
  origin: v.union([
    v.object({ mode: v.picklist(['daily', 'archive']), day: v.number() }),
    v.object({ mode: v.literal('practice'), id: v.string() }),
    v.object({ mode: v.literal('custom'), code: v.string() }),
  ]),
  rule: v.picklist(RULES),
  startedAt: time,
}

const roundSchema: v.GenericSchema<unknown, Round> = v.union([
  v.object({
    game: v.literal('guess'),
    ...shared,
    puzzle: v.object({ answer: word, message: v.string() }),
    moves: v.array(
      v.union([
        v.object({ kind: v.literal('guess'), word, at: time }),
        v.object({ kind: v.literal('help'), help: v.picklist(HELPS), at: time }),
      ]),
    ),
  }),
  v.object({
    game: v.literal('reverse'),
    ...shared,
    puzzle: reversePuzzleSchema,
    moves: v.array(reverseMoveSchema),
  }),
])

export function recordOf(round: Round): RoundRecord {
  return { version: RECORD_VERSION, ...round }
}

/** The round in `value`. One that was found in a `place` of the database must belong there. */
export function readRecord(value: unknown, place?: string): Round | Unread {
  const version = (value as { version?: unknown } | null | undefined)?.version
  if (version !== RECORD_VERSION) return Number(version) > RECORD_VERSION ? 'newer' : 'unreadable'
  const { success, output: round } = v.safeParse(roundSchema, value, { abortEarly: true })
  if (!success || (round.game === 'guess' && guessesOf(round).length > MAX_GUESSES)) return 'unreadable'
  const key = keyOf(round.game, round.origin)
  return parseKey(key) && key === withoutSpares(place ?? key) ? round : 'unreadable'
}
