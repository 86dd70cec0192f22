import { readPastedGrids } from '../../core/pasted-grids.ts'
import { type PastedLink, readPastedLink } from './pasted-link.ts'

export type Source = 'pasted' | 'shared'

export type Destination = PastedLink | { kind: 'grid' }

/** Where pasted or shared text leads: to a puzzle, or with its grid to the Reverse maker. */
export function destinationOf(text: string, source: Source): Destination {
  const link = readPastedLink(text)
  // Fivefold's own results hold a grid and a link to their date. Whoever shares one here means the grid.
  const isMeant = link.kind === 'route' && (source === 'pasted' || link.href.includes('/custom/'))
  if (isMeant || link.kind === 'too-long') return link
  // A link that is there but cannot be opened is worth hearing about.
  if (link.kind !== 'route' && text.includes('/custom/')) return link
  // The maker explains a faulty grid itself.
  return readPastedGrids(text).kind === 'no-grid' ? link : { kind: 'grid' }
}

/** What the manifest's share target left in the route's query. Apps differ in which part they fill. */
export function sharedText(hash: string): string {
  const query = new URLSearchParams(hash.replace(/^[^?]*/, ''))
  return ['title', 'text', 'url'].flatMap((part) => query.get(part) || []).join('\n')
}
