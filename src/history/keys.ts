import { GAMES, type Game, type Origin } from '../core/origin.ts'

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
