import type { Game } from '../core/origin.ts'
import { forgetKept, keep, kept, keptNames } from '../platform/kept.ts'
import { customHref } from '../routing/routes.ts'

// A maker keeps its fields under `<game>-maker/`. The last draft that was cleared waits under the same names, prefixed.

const ASIDE = 'set-aside/'
const TRIED_LINK = 'tried-link'

/** It is the same from one puzzle to the next. */
const MAKERS_NAME = 'guess-maker/maker'

const filledFields = (start: string): string[] =>
  keptNames(start).filter((name) => name !== MAKERS_NAME && kept(name))

export const noteTried = (href: string): boolean => keep(TRIED_LINK, href)

/** A reply to the puzzle `code` starts from a blank maker, unless that puzzle is the maker's own, being tried. */
export function startReply(game: Game, code: string): void {
  const fields = filledFields(`${game}-maker/`)
  if (fields.length === 0 || kept(TRIED_LINK) === customHref(game, code)) return
  forgetKept(`${ASIDE}${game}-maker/`)
  for (const name of fields) move(name, ASIDE + name)
}

export const canBringBack = (game: Game): boolean =>
  filledFields(`${game}-maker/`).length === 0 && filledFields(`${ASIDE}${game}-maker/`).length > 0

export function bringBack(game: Game): void {
  for (const name of filledFields(`${ASIDE}${game}-maker/`)) move(name, name.slice(ASIDE.length))
}

function move(from: string, to: string): void {
  keep(to, kept(from))
  keep(from, '')
}
