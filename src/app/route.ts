import { parseIsoDate } from '../core/days.ts'
import { GAMES, type Game, type Origin } from '../core/origin.ts'
import { traitsOf } from '../core/variant.ts'
import { parseKey } from '../history/keys.ts'
import type { Wanted } from '../play/find-round.ts'

const PLAIN_PAGES = ['stats', 'settings', 'about', 'open'] as const

/** As typed, or as a browser encodes spaces, quotes, brackets and typographic marks. */
const TRAILING_PUNCTUATION = /([/.,;:!)\]'"*_~>]|%(2\w|3E|5D|60|E2%80%\w\w))+$/i

export type Route =
  | { kind: 'play'; game: Game; wanted: Wanted }
  | { kind: 'archive' | 'create' | 'solver'; game: Game }
  | { kind: 'coach'; origin: Origin }
  | { kind: 'help'; topic: string }
  | { kind: (typeof PLAIN_PAGES)[number] }
  | { kind: 'unknown'; detail: string }

export function parseRoute(hash: string): Route {
  // Chat apps and sentences leave punctuation on the end of a link, and trackers add queries.
  const path = hash
    .replace(/^#\/?/, '')
    .replace(/[?&].*/, '')
    .replace(TRAILING_PUNCTUATION, '')
  const [first = '', ...others] = path.split('/')
  const rest = others.join('/')
  const gameOf = (name: string): Game | undefined => GAMES.find((game) => game === name)

  const game = path ? gameOf(first) : 'guess'
  if (game) return gameRoute(game, rest)
  const page = PLAIN_PAGES.find((name) => name === path)
  if (page) return { kind: page }
  if (first === 'help') return { kind: 'help', topic: rest }
  const solved = first === 'solver' && gameOf(rest)
  if (solved) return { kind: 'solver', game: solved }
  const saved = parseKey(rest)
  if (saved && first === 'round')
    return {
      kind: 'play',
      game: traitsOf(saved.variant).game,
      wanted: { kind: 'saved', origin: saved.origin },
    }
  if (saved?.variant === 'guess' && first === 'coach') return { kind: 'coach', origin: saved.origin }
  return { kind: 'unknown', detail: `Fivefold has no page called “${path.slice(0, 40)}”.` }
}

function gameRoute(game: Game, rest: string): Route {
  const play = (wanted: Wanted): Route => ({ kind: 'play', game, wanted })
  if (!rest) return play({ kind: 'today' })
  if (rest === 'practice') return play({ kind: rest })
  if (rest === 'archive' || rest === 'create') return { kind: rest, game }
  if (/^custom(\/|$)/.test(rest)) return play({ kind: 'custom', code: rest.slice('custom/'.length) })
  const day = parseIsoDate(rest)
  if (day !== undefined) return play({ kind: 'date', day })
  return {
    kind: 'unknown',
    detail: `“${rest.slice(0, 40)}” is not a date on the calendar. Dates look like 2026-03-14.`,
  }
}
