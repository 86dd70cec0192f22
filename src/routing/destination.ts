import { type CodeFault, gameOfCode, openCode } from '../core/link-code.ts'
import { isTooLongToPaste, readPastedGrids } from '../core/pasted-grids.ts'
import { holdsBackupCode } from '../history/history.ts'
import { customHref, HOME, parseRoute } from './routes.ts'

export type Source = 'pasted' | 'shared'

export type Destination = PastedLink | { kind: 'grid' }

/** Where pasted or shared text leads: to a puzzle, or with its grid to the Reverse maker. */
export function destinationOf(text: string, source: Source, ownAddress?: string): Destination {
  const link = readPastedLink(text)
  // Fivefold's own results hold a grid and a link to their date. Whoever shares one here means the grid.
  const isMeant = link.kind === 'route' && (source === 'pasted' || link.href.includes('/custom/'))
  if (isMeant || link.kind === 'too-long') return link
  // A link that is there but cannot be opened is worth hearing about.
  if (link.kind !== 'route' && text.includes('/custom/')) return link
  // The maker explains a faulty grid itself.
  if (readPastedGrids(text).kind !== 'no-grid') return { kind: 'grid' }
  const href = link.kind === 'route' ? link.href : pageLinkIn(text, ownAddress)
  return href ? { kind: 'route', href } : link
}

/** A link to a page that is no puzzle, or the app's own address with no page at all. */
function pageLinkIn(text: string, ownAddress: string | undefined): string | undefined {
  const href = /#\/[\w/-]{0,200}/.exec(text)?.[0]
  if (href) return parseRoute(href).kind === 'unknown' ? undefined : href
  const bare = (address: string): string =>
    address
      .replace(/^https?:\/\//i, '')
      .replace(/[?#].*|index\.html/g, '')
      .replace(/[/.,!)]{1,9}$/, '')
  return ownAddress && text.split(/[\s(]+/).some((word) => bare(word) === bare(ownAddress)) ? HOME : undefined
}

/** Every different link to a puzzle, in the order of the text. */
export function puzzleLinksIn(text: string): string[] {
  // Room for the longest code, and its route.
  const words = new Set(text.match(/(?:#|%23)\S{1,1500}/g))
  const links = [...words].map(readPastedLink).flatMap((link) => (link.kind === 'route' ? link.href : []))
  return [...new Set(links)]
}

/** What the manifest's share target left in the route's query. Apps differ in which part they fill. */
export function sharedText(hash: string): string {
  const query = new URLSearchParams(hash.replace(/^[^?]*/, ''))
  return ['title', 'text', 'url'].flatMap((part) => query.get(part) || []).join('\n')
}

const MAX_WRAPPED_LINES = 30

export type PastedLink =
  { kind: 'route'; href: string } | { kind: 'too-long' } | { kind: 'history-code' } | CodeFault

/** Finds the puzzle in a link, a bare code or a whole message, from any host of the app. */
function readPastedLink(text: string): PastedLink {
  if (isTooLongToPaste(text)) return { kind: 'too-long' }
  const plain = text.replace(/%23/g, '#').replace(/%2F/gi, '/')
  const linked = /#\/[\w-]{1,20}\/custom\/[\s>]*(\w*)/.exec(plain)?.[1]
  const named =
    gameLinkIn(plain, /#\/[\w-]{1,20}\/\d{4}-\d\d-\d\d/g) ??
    gameLinkIn(plain, /#\/[a-z]{1,9}(?:-\w{1,9})?(?:\/practice|\/archive)?(?![\w/]|-\w)/g)
  if (linked === undefined && named) return { kind: 'route', href: named }

  const codes =
    linked === undefined ? (plain.match(/\b[a-z]\d[0-9A-Za-z]{4,}/g) ?? []).slice(0, 20) : [linked]
  const rejoined = codes[0] ? rejoinings(plain, codes[0]) : []

  let fault: CodeFault = { kind: linked === undefined ? 'not-a-code' : 'damaged-code' }
  for (const code of [...codes, ...rejoined]) {
    const game = gameOfCode(code)
    if (!game) continue
    const opened = openCode(game, code)
    if (opened.kind === 'opened') return { kind: 'route', href: customHref(game, opened.code) }
    fault = opened
  }
  // Last, because a message or a host's name can look like the start of a history code.
  return linked === undefined && holdsBackupCode(text) ? { kind: 'history-code' } : fault
}

/** The first match that starts with the name of a game or one of its variants. */
function gameLinkIn(text: string, pattern: RegExp): string | undefined {
  return text.match(pattern)?.find((href) => parseRoute(href.split('/', 2).join('/')).kind === 'play')
}

/** A mail program may have wrapped a long code over lines: `start` with the next line, the next two, and so on. */
function rejoinings(text: string, start: string): string[] {
  const pieces = text.slice(text.indexOf(start)).split(/[\s>]+/, MAX_WRAPPED_LINES)
  return pieces.slice(1).map((_, index) => pieces.slice(0, index + 2).join(''))
}
