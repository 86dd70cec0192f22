import type { Time } from '../core/days.ts'
import { type PlayedRound, playedCode, readPlayedCode } from '../core/played-round.ts'
import { RULES } from '../core/rules.ts'
import { isCount, isText, isTime, oneOf, shaped } from './guards.ts'
import { keyOfSlot } from './keys.ts'
import type { Kind } from './store.ts'

const PREFIX = 'guess/elsewhere/'
const VERSION = 2

/** A game played elsewhere and kept for the coach, or the mark of its removal. It is no round: stats never see it. */
export interface KeptGame {
  readonly version: typeof VERSION
  readonly id: string
  /** As `playedCode` writes it. Empty once removed, so that the mark holds none of its words. */
  readonly code: string
  /** When it was first kept. */
  readonly keptAt: Time
  readonly changedAt: Time
}

/** Two lanes of FNV-1a. Stored keys depend on it, so it is frozen. */
function idOf(code: string): string {
  const lane = (basis: number, prime: number): string =>
    ([...code].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), prime), basis) >>> 0)
      .toString(16)
      .padStart(8, '0')
  return lane(0x811c9dc5, 0x01000193) + lane(0x9e3779b9, 0x85ebca6b)
}

export function keyOfKept(round: PlayedRound): string {
  return PREFIX + idOf(playedCode(round))
}

/** A game is its words, so it is kept under one of these at most. */
export function underEveryRule(round: PlayedRound): PlayedRound[] {
  return RULES.map((rule) => ({ ...round, rule }))
}

/** It is dated after what is `known`, even if the clock has gone back. */
export function keptGame(round: PlayedRound, isKept: boolean, now: Time, known?: KeptGame): KeptGame {
  const code = playedCode(round)
  const changedAt = Math.max(now, (known?.changedAt ?? -Infinity) + 1)
  return {
    version: VERSION,
    id: idOf(code),
    code: isKept ? code : '',
    keptAt: known?.keptAt ?? now,
    changedAt,
  }
}

const isKeptGame = shaped<KeptGame>({
  version: oneOf(VERSION),
  id: (value): value is string => isText(value) && /^[\da-f]{16}$/.test(value),
  code: isText,
  keptAt: isTime,
  changedAt: isTime,
})

export const ELSEWHERE: Kind<KeptGame> = {
  prefix: PREFIX,
  keyOf: ({ id }) => PREFIX + id,
  recordOf: (game) => game,
  read(value, slot) {
    if (!isKeptGame(value)) {
      const { version } = Object(value) as { version: unknown }
      return isCount(version) && version > VERSION ? 'newer' : 'unreadable'
    }
    const { version, id, code, keptAt, changedAt } = value
    const isWhole = !code || (readPlayedCode(code) && idOf(code) === id)
    const isInPlace = !slot || keyOfSlot(slot) === PREFIX + id
    return isWhole && isInPlace ? { version, id, code, keptAt, changedAt } : 'unreadable'
  },
  // The latest change stands, and of two at once the removal.
  merge(a, b = a) {
    const latest = (a.changedAt === b.changedAt ? a.code <= b.code : a.changedAt > b.changedAt) ? a : b
    const keptAt = Math.min(a.keptAt, b.keptAt)
    return latest.keptAt === keptAt ? latest : { ...latest, keptAt }
  },
}
