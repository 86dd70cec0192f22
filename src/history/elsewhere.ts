import type { Time } from '../core/days.ts'
import { languageOf, parseLanguage } from '../core/language/language.ts'
import { couldBeWordle, type PlayedRound, playedCode, readPlayedCode } from '../core/played-round.ts'
import { RULES } from '../core/rules.ts'
import { isCount, isText, isTime, oneOf, shaped } from './guards.ts'
import { keyOfSlot } from './keys.ts'
import type { Kind } from './store.ts'

const PREFIX = 'guess/elsewhere/'
const PLAIN_VERSION = 2
/** Its code starts with its language, or it has a Wordle's number, which version 2 would drop. */
const FULLER_VERSION = 3

/** A game played elsewhere and kept for the coach, or the mark of its removal. It is no round: stats never see it. */
export interface KeptGame {
  readonly version: typeof PLAIN_VERSION | typeof FULLER_VERSION
  readonly id: string
  /** As `playedCode` writes it. Empty once removed, so that the mark holds none of its words. */
  readonly code: string
  /** The number of the Wordle that the player says it was. */
  readonly wordle?: number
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
export function keptGame(
  round: PlayedRound,
  isKept: boolean,
  now: Time,
  known?: KeptGame,
  wordle?: number,
): KeptGame {
  const code = playedCode(round)
  const changedAt = Math.max(now, (known?.changedAt ?? -Infinity) + 1)
  const isWordle = isKept && wordle !== undefined && couldBeWordle(round)
  return {
    version: languageOf(round) === 'en' && !isWordle ? PLAIN_VERSION : FULLER_VERSION,
    id: idOf(code),
    code: isKept ? code : '',
    ...(isWordle && { wordle }),
    keptAt: known?.keptAt ?? now,
    changedAt,
  }
}

const isKeptGame = shaped<KeptGame>({
  version: oneOf(PLAIN_VERSION, FULLER_VERSION),
  id: (value): value is string => isText(value) && /^[\da-f]{16}$/.test(value),
  code: isText,
  wordle: (value): value is number => value === undefined || isCount(value),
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
      return isCount(version) && version > FULLER_VERSION ? 'newer' : 'unreadable'
    }
    const { version, id, code, wordle, keptAt, changedAt } = value
    // A later release may have more languages.
    const language = /^([a-z]{2})-/.exec(code)?.[1]
    if (version === FULLER_VERSION && language && !parseLanguage(language)) return 'newer'
    const isWordle = wordle !== undefined
    const round = readPlayedCode(code)
    const isOfItsVersion = version === (language || isWordle ? FULLER_VERSION : PLAIN_VERSION)
    const isWhole = code
      ? isOfItsVersion && round && idOf(code) === id && (!isWordle || couldBeWordle(round))
      : !isWordle
    const isInPlace = !slot || keyOfSlot(slot) === PREFIX + id
    return isWhole && isInPlace
      ? { version, id, code, ...(isWordle && { wordle }), keptAt, changedAt }
      : 'unreadable'
  },
  // The latest change stands, and of two at once the removal, or else the later Wordle.
  merge(a, b = a) {
    const lead =
      a.changedAt - b.changedAt || b.code.length - a.code.length || (a.wordle ?? -1) - (b.wordle ?? -1)
    const latest = lead >= 0 ? a : b
    const keptAt = Math.min(a.keptAt, b.keptAt)
    return latest.keptAt === keptAt ? latest : { ...latest, keptAt }
  },
}
