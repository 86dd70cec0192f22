import type { Game } from '../core/origin.ts'
import { keep, kept, keptNames } from '../platform/kept.ts'
import { customHref } from '../routing/routes.ts'

// A maker keeps its fields under `<game>-maker/`. Drafts that were cleared wait under the same names, prefixed.

const MOST_SET_ASIDE = 20
const TRIED_LINK = 'tried-link'

/** It is the same from one puzzle to the next. */
const MAKERS_NAME = 'guess-maker/maker'

/** Place 0 is the maker itself, and 1 holds the draft that was set aside last. */
const prefixOf = (place: number): string => ['', 'set-aside/'][place] ?? `set-aside-${place}/`

const filledFields = (game: Game, place: number): string[] =>
  keptNames(`${prefixOf(place)}${game}-maker/`).filter((name) => name !== MAKERS_NAME && kept(name))

export const isBlank = (game: Game): boolean => filledFields(game, 0).length === 0

export function draftsSetAside(game: Game): number {
  let count = 0
  while (filledFields(game, count + 1).length > 0) count++
  return count
}

/** For a puzzle whose answer the player typed. A warning would tell them that their word is a Daily's answer. */
export function skipSpoilerWarning(href: string): void {
  keep(href.replace('#', 'spoiler'), 'yes')
}

export function noteTried(href: string): void {
  keep(TRIED_LINK, href)
  skipSpoilerWarning(href)
}

/** A reply to the puzzle `code` starts from a blank maker, unless that puzzle is the maker's own, being tried. */
export function startReply(game: Game, code: string): void {
  if (isBlank(game) || kept(TRIED_LINK) === customHref(game, code)) return
  for (let place = Math.min(draftsSetAside(game), MOST_SET_ASIDE - 1); place >= 0; place--)
    move(game, place, place + 1)
}

/** Fills the maker with the draft that was set aside last. What the maker held waits behind the others. */
export function bringBack(game: Game): void {
  const count = draftsSetAside(game)
  move(game, 0, count + 1)
  for (let place = 1; place <= count + 1; place++) move(game, place, place - 1)
}

function move(game: Game, from: number, to: number): void {
  for (const name of filledFields(game, to)) keep(name, '')
  for (const name of filledFields(game, from)) {
    keep(prefixOf(to) + name.slice(prefixOf(from).length), kept(name))
    keep(name, '')
  }
}
