import { type Day, isoDate, parseIsoDate } from '../core/days.ts'
import {
  type InLanguage,
  inLanguage,
  LANGUAGES,
  type Language,
  languageOf,
  languagePrefix,
} from '../core/language/language.ts'
import { GAMES, type Game, type Origin } from '../core/origin.ts'
import type { Round } from '../core/round.ts'
import { ALL_VARIANTS, traitsOf, type Variant, variantIn } from '../core/variant.ts'
import { WORD_LENGTH } from '../core/word.ts'
import { keyOfRound, parseKey } from '../history/history.ts'
import { playersLanguage, wordsLanguage } from '../platform/words-language.ts'

// Every route is read and written here, in the address bar and in pasted text alike.

const PLAIN_PAGES = ['today', 'coach', 'stats', 'settings', 'about', 'open'] as const

export type PlainPage = (typeof PLAIN_PAGES)[number]

/** The round that a route asks for. */
export type Wanted =
  | { kind: 'today' }
  | { kind: 'date'; day: Day }
  | { kind: 'practice' }
  | { kind: 'custom'; code: string }
  | { kind: 'saved'; origin: Origin }

export type Route =
  | { kind: 'play'; variant: Variant; wanted: Wanted }
  | { kind: 'archive'; variant: Variant }
  | ({ kind: 'create' | 'solver'; game: Game } & InLanguage)
  | { kind: 'review'; variant: Variant; origin: Origin }
  | { kind: 'game-review'; code: string }
  | { kind: 'drill'; code: string; row: number }
  | { kind: 'help'; topic: string }
  | { kind: 'friends'; table: string }
  | { kind: 'shared-table'; code: string }
  | { kind: PlainPage }
  | { kind: 'unknown'; fault: 'noPage' | 'noDate'; typed: string }

export const HOME = '#/'
export const pageHref = (page: PlainPage | 'friends' | 'help'): string => `#/${page}`
export const helpHref = (topic: string): string => `#/help/${topic}`
/** The Help page that teaches a variant, or the first one. */
export function helpHrefFor(variant: Variant | false): string {
  const { game, length } = traitsOf(variant || 'guess')
  if (game !== 'guess') return helpHref(game)
  return length === WORD_LENGTH ? pageHref('help') : helpHref('lengths')
}
export const tableHref = (table: string): string => `#/friends/${table}`
export const sharedTableHref = (code: string): string => `#/table/${code}`
export const dailyHref = (variant: Variant): string => `#/${variant}`
export const dayHref = (variant: Variant, day: Day): string => `#/${variant}/${isoDate(day)}`
export const archiveHref = (variant: Variant): string => `#/${variant}/archive`
export const practiceHref = (variant: Variant): string => `#/${variant}/practice`
/** Makers and solvers open in the words of the page that leads to them. */
const toolName = (game: Game, language = wordsLanguage.value): string => languagePrefix(language) + game
export const makerHref = (game: Game, language = wordsLanguage.value): string =>
  `#/${toolName(game, language)}/create`
export const solverHref = (game: Game): string => `#/solver/${toolName(game)}`
export const customHref = (game: Game, code: string): string => `#/${game}/custom/${code}`
export const roundHref = (round: Round): string => `#/round/${keyOfRound(round)}`
export const reviewHref = (round: Round): string => `#/coach/${keyOfRound(round)}`
export const gameReviewHref = (code: string): string => `#/coach/game/${encodeURI(code)}`
export const drillHref = (code: string, row: number): string => `#/coach/drill/${encodeURI(code)}/${row + 1}`

/** A route as a link that works from outside the app, wherever the app is hosted. */
export function fullLink(href: string): string {
  return location.origin + location.pathname + href
}

export function parseRoute(hash: string): Route {
  // Trackers add queries to a link.
  const path = withoutTrailingPunctuation(hash.replace(/^#\/?/, '').split(/[?&]/, 1)[0] ?? '')
  const [first = '', ...others] = path.split('/')
  const rest = others.join('/')

  const variant = path
    ? ALL_VARIANTS.find((known) => known === first)
    : variantIn(playersLanguage.value, 'guess')
  if (variant) return variantRoute(variant, rest)
  const page = PLAIN_PAGES.find((name) => name === path)
  if (page) return { kind: page }
  if (first === 'friends') return { kind: 'friends', table: rest }
  if (first === 'table') return { kind: 'shared-table', code: rest }
  if (first === 'help') return { kind: 'help', topic: rest }
  for (const language of first === 'solver' ? LANGUAGES : []) {
    const game = GAMES.find((known) => languagePrefix(language) + known === rest)
    if (game) return { kind: 'solver', game, ...inLanguage(language) }
  }
  const [topic, encoded = '', row] = others
  // Unlike `decodeURI`, this does not throw for a link that was cut short.
  const code = new URLSearchParams(`code=${encoded}`).get('code') ?? ''
  if (first === 'coach' && topic === 'game') return { kind: 'game-review', code }
  if (first === 'coach' && topic === 'drill') return { kind: 'drill', code, row: Number(row) - 1 }
  const saved = parseKey(rest)
  if (saved && first === 'round')
    return { kind: 'play', variant: saved.variant, wanted: { kind: 'saved', origin: saved.origin } }
  if (saved && first === 'coach') return { kind: 'review', ...saved }
  return { kind: 'unknown', fault: 'noPage', typed: path.slice(0, 40) }
}

export function languageOfRoute(route: Route): Language | undefined {
  if ('variant' in route) return traitsOf(route.variant).language
  return 'game' in route ? languageOf(route) : undefined
}

function variantRoute(variant: Variant, rest: string): Route {
  const play = (wanted: Wanted): Route => ({ kind: 'play', variant, wanted })
  if (!rest) return play({ kind: 'today' })
  if (rest === 'practice') return play({ kind: rest })
  if (rest === 'archive') return { kind: rest, variant }
  const { game, language } = traitsOf(variant)
  if (rest === 'create') return { kind: rest, game, ...inLanguage(language) }
  if (/^custom(\/|$)/.test(rest)) return play({ kind: 'custom', code: rest.slice('custom/'.length) })
  const day = parseIsoDate(rest)
  if (day !== undefined) return play({ kind: 'date', day })
  return { kind: 'unknown', fault: 'noDate', typed: rest.slice(0, 40) }
}

/** As typed, or as a browser encodes spaces, quotes, brackets and typographic marks. */
const LAST_MARK = /([/.,;:!)\]'"*_~>]|%(2\w|3E|5D|60|E2%80%\w\w))$/i
const LONGEST_MARK = '%E2%80%9D'.length

/** Sentences leave it on the end of a link. One pattern for the whole run would take quadratic time. */
function withoutTrailingPunctuation(path: string): string {
  for (let end = path.length; ; ) {
    const mark = LAST_MARK.exec(path.slice(Math.max(0, end - LONGEST_MARK), end))
    if (!mark) return path.slice(0, end)
    end -= mark[0].length
  }
}

const GAME_LINK =
  /#\/([a-z][\w-]{0,20})(?:(\/custom\/[\s>]*)|\/\d{4}-\d\d-\d\d|(?:\/practice|\/archive)?(?![\w/]|-\w))/g

/** Each link to a game in a message. For a Custom puzzle, whose code may be cut or wrapped, only where the code starts. */
export function gameLinksIn(message: string): ({ href: string } | { codeAt: number })[] {
  return [...message.matchAll(GAME_LINK)]
    .filter(([, variant, custom]) => custom || parseRoute(`#/${variant}`).kind === 'play')
    .map(({ 0: href, 2: custom, index }) => (custom ? { codeAt: index + href.length } : { href }))
}

/** The last link to a table in a message, which is its newest. A mail program may have wrapped it. */
export function tableLinkIn(message: string): string | undefined {
  const [, code] =
    [
      ...message.matchAll(
        /(?:#|%23)(?:\/|%2F)table(?:\/|%2F)((?:[0-9A-Za-z]|\r?\n[> ]{0,9}(?=[0-9A-Za-z]+\s*$))*)/gim,
      ),
    ].at(-1) ?? []
  return code === undefined ? undefined : sharedTableHref(code.replace(/\W/g, ''))
}

/** Whatever first looks like a route in a message, known or not. */
export const firstHrefIn = (message: string): string | undefined => /#\/[\w/-]{0,200}/.exec(message)?.[0]
export const hasCustomLink = (message: string): boolean => message.includes('/custom/')
export const hasDateLink = (message: string): boolean => /\/\d{4}-/.test(message)

/** The route that takes in a share. Its text is in the address's query, or was posted to the service worker. */
export function shareTargetHref(query: string): string | undefined {
  return /[?&](text|url|posted)=/.test(query) ? pageHref('open') + query : undefined
}

export const isPostedShare = (hash: string): boolean => /[?&]posted=/.test(hash)

/** The text in such a route. Apps differ in which part they fill. */
export function sharedText(hash: string): string {
  const query = new URLSearchParams(hash.replace(/^[^?]*/, ''))
  return ['title', 'text', 'url'].flatMap((part) => query.get(part) || []).join('\n')
}
