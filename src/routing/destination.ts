import { type CodeFault, gameOfCode, openCode } from '../core/link-code.ts'
import { isTooLongToPaste, readPastedGrids } from '../core/pasted-grids.ts'
import { holdsBackupCode } from '../history/history.ts'
import {
  customHref,
  firstHrefIn,
  gameLinksIn,
  HOME,
  hasCustomLink,
  hasDateLink,
  parseRoute,
} from './routes.ts'

export type Source = 'pasted' | 'shared'

export type Destination = PastedLink | { kind: 'grid' }

/** Where pasted or shared text leads: to a puzzle, or with its grid to the Reverse maker. */
export function destinationOf(text: string, source: Source, ownAddress?: string): Destination {
  const link = readPastedLink(text)
  // Fivefold's own results hold a grid and a link to their date. Whoever shares one here means the grid.
  const isMeant = link.kind === 'route' && (source === 'pasted' || hasCustomLink(link.href))
  if (isMeant || link.kind === 'too-long') return link
  // A link that is there but cannot be opened is worth hearing about.
  if (link.kind !== 'route' && hasCustomLink(text)) return link
  // The maker explains a faulty grid itself.
  if (readPastedGrids(text).kind !== 'no-grid') return { kind: 'grid' }
  const href = link.kind === 'route' ? link.href : pageLinkIn(text, ownAddress)
  return href ? { kind: 'route', href } : link
}

/** A link to a page that is no puzzle, or the app's own address with no page at all. */
function pageLinkIn(text: string, ownAddress: string | undefined): string | undefined {
  const href = firstHrefIn(text)
  if (href) return parseRoute(href).kind === 'unknown' ? undefined : href
  const bare = (address: string): string =>
    address
      .replace(/^https?:\/\//i, '')
      .replace(/[?#].*|index\.html/g, '')
      .replace(/[/.,!)]{1,9}$/, '')
  return ownAddress && text.split(/[\s(]+/).some((word) => bare(word) === bare(ownAddress)) ? HOME : undefined
}

/** Every different link to a puzzle, in the order of the text, and the fault of the first that cannot be opened. */
export function puzzleLinksIn(text: string): { links: string[]; fault: CodeFault | undefined } {
  const read = linksIn(text)
  const links = read.flatMap((link) => (link.kind === 'route' ? link.href : []))
  return { links: [...new Set(links)], fault: read.find((link) => link.kind !== 'route') }
}

type Link = { kind: 'route'; href: string } | CodeFault

export type PastedLink = Link | { kind: 'too-long' } | { kind: 'history-code' }

const MAX_WRAPPED_LINES = 30
const MAX_BARE_CODES = 20

/** Room for the longest code, with the quote marks of its wrapped lines. */
const MAX_CODE_TEXT = 2000

/** Finds the puzzle in a link, a bare code or a whole message, from any host of the app. */
function readPastedLink(text: string): PastedLink {
  if (isTooLongToPaste(text)) return { kind: 'too-long' }
  const links = linksIn(text)
  const routes = links.filter((link) => link.kind === 'route')
  // A link to one puzzle is more likely to be meant than one to a game.
  const route =
    routes.find(({ href }) => hasCustomLink(href)) ??
    routes.find(({ href }) => hasDateLink(href)) ??
    routes[0]
  if (route) return route
  const bare = [...text.matchAll(/\b[a-z]\d[0-9A-Za-z]{4,}/g)]
    .slice(0, MAX_BARE_CODES)
    .flatMap(({ index }) => readCodeAt(text, index) ?? [])
  const opened = bare.find((link) => link.kind === 'route') ?? links[0]
  if (opened) return opened
  // Last, because a message or a host's name can look like the start of a history code.
  return holdsBackupCode(text) ? { kind: 'history-code' } : (bare[0] ?? { kind: 'not-a-code' })
}

/** Each link to a game, whole or not. Chat apps escape some of them. */
function linksIn(text: string): Link[] {
  const plain = text.replace(/%23/g, '#').replace(/%2F/gi, '/')
  return gameLinksIn(plain).map(
    (link): Link =>
      'href' in link
        ? { kind: 'route', ...link }
        : (readCodeAt(plain, link.codeAt) ?? { kind: 'damaged-code' }),
  )
}

/** A mail program may have wrapped a long code, so one that does not open is tried with each next line joined on. */
function readCodeAt(text: string, start: number): Link | undefined {
  const [wrapped = ''] = /^[\w\s>]*/.exec(text.slice(start, start + MAX_CODE_TEXT)) ?? []
  let code = ''
  let fault: CodeFault | undefined
  for (const line of wrapped.split(/[\s>]+/, MAX_WRAPPED_LINES)) {
    code += line
    const game = gameOfCode(code)
    if (!game) continue
    const opened = openCode(game, code)
    if (opened.kind === 'opened') return { kind: 'route', href: customHref(game, opened.code) }
    fault = opened
  }
  return fault
}
