import type { Time } from '../core/days.ts'
import { GAMES, type Game, type Origin } from '../core/origin.ts'
import type { Random } from '../core/random.ts'

/**
 * Added to a key whose record cannot be read, to name the place beside it where play is saved instead.
 * It sorts before every character of a name, so a key's spare places follow it directly.
 */
export const SPARE = '+'

export function keyOf(game: Game, origin: Origin): string {
  return `${game}/${origin.mode}/${'day' in origin ? origin.day : 'id' in origin ? origin.id : origin.code}`
}

/** The inverse of `keyOf`. */
export function parseKey(key: string): { game: Game; origin: Origin } | undefined {
  const [, gameName, mode, name = ''] = /^(\w+)\/(\w+)\/([\w-]+)$/.exec(key) ?? []
  const game = GAMES.find((known) => known === gameName)
  if (!game) return undefined
  if (mode === 'practice') return { game, origin: { mode, id: name } }
  if (mode === 'custom') return { game, origin: { mode, code: name } }
  const isDated = (mode === 'daily' || mode === 'archive') && /^(0|-?[1-9]\d{0,6})$/.test(name)
  return isDated ? { game, origin: { mode, day: Number(name) } } : undefined
}

/** The round's key, given the key of any of its places. */
export function withoutSpares(place: string): string {
  return place.replace(/\++$/, '')
}

const TIME_DIGITS = 9

/** Ids sort by time. Given the `latest` Practice round, the id sorts after it even if the clock went back. */
export function newPracticeId(now: Time, random: Random, latest?: Origin): string {
  const digits = (number: number, length: number): string =>
    Math.floor(number).toString(36).padStart(length, '0')
  const after = latest?.mode === 'practice' ? Number.parseInt(latest.id.slice(0, TIME_DIGITS), 36) + 1 : 0
  return digits(Math.max(now, after || 0), TIME_DIGITS) + digits(random() * 36 ** 4, 4)
}
