import { type Day, isoDate } from '../core/days.ts'
import type { Game } from '../core/origin.ts'
import type { Variant } from '../core/variant.ts'

export function dayHref(variant: Variant, day: Day): string {
  return `#/${variant}/${isoDate(day)}`
}

export function customHref(game: Game, code: string): string {
  return `#/${game}/custom/${code}`
}

/** The saved round with this record key. */
export function roundHref(key: string): string {
  return `#/round/${key}`
}

/** A route as a link that works from outside the app, wherever the app is hosted. */
export function fullLink(href: string): string {
  return location.origin + location.pathname + href
}
