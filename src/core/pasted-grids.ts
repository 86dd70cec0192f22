import type { Grid, GridFault } from './chat/grid.ts'
import type { Finding } from './chat/message.ts'
import { readChat } from './chat/read.ts'
import type { Clues } from './score.ts'
import { WORD_LENGTH } from './word.ts'

// The five-letter grids in a pasted text, for whatever makes a Reverse puzzle of one.

export const MAX_PASTE_BYTES = 2 ** 20

export interface PastedGrid {
  /** With the answer's own row, if the grid ends in one. */
  readonly rows: readonly Clues[]
  /** The line that names the result, which in a chat also names its sender. Empty if there is none. */
  readonly heading: string
  readonly number: number | undefined
}

export type PasteFault = { kind: 'too-long' } | { kind: 'no-grid' } | GridFault

export type Pasted = { kind: 'grids'; grids: PastedGrid[] } | PasteFault

export function isTooLongToPaste(text: string): boolean {
  return exceedsBytes(text, MAX_PASTE_BYTES)
}

export function exceedsBytes(text: string, limit: number): boolean {
  return text.length > limit || new TextEncoder().encode(text).length > limit
}

/** Every grid in a share text or a whole chat. Other games' grids are passed over, unless there is nothing else. */
export function readPastedGrids(text: string): Pasted {
  if (isTooLongToPaste(text)) return { kind: 'too-long' }
  const reading = readChat(text)
  for (;;) {
    const { done, value } = reading.next()
    if (done) return value.kind === 'chat' ? gridsIn(value.findings) : { kind: 'no-grid' }
  }
}

/** The stars and the note in brackets that follow a score, or Reverse's number. */
const CLOSING_MARKS = /(?<=\/6|Reverse \d{1,6})[\\*]*(?: ?\([^()]*\))?$/i

function gridsIn(findings: readonly Finding[]): Pasted {
  const grids = findings.flatMap((finding) => {
    const grid = fiveLetterGrid(finding)
    return grid?.kind === 'grid'
      ? {
          rows: grid.rows,
          heading: finding.caption.replace(CLOSING_MARKS, ''),
          number: finding.heading?.number,
        }
      : []
  })
  if (grids.length > 0) return { kind: 'grids', grids }
  const faulty = findings.filter(fiveLetterGrid)
  const likeliest = faulty.find(({ heading }) => heading?.game) ?? faulty[0]
  const fault = likeliest && fiveLetterGrid(likeliest)
  return fault && fault.kind !== 'grid' ? fault : { kind: 'no-grid' }
}

/** The grid of any game that gives clues as this one does, whether or not it has a table. */
function fiveLetterGrid({ heading, grid }: Finding): Grid | undefined {
  if (heading && heading.boards > 1) return { kind: 'several-boards', boards: heading.boards }
  if (heading && !heading.hasClues) return grid && { kind: 'other-game', name: heading.name }
  const length = grid?.kind === 'grid' ? grid.rows[0]?.length : undefined
  return length && length !== WORD_LENGTH ? { kind: 'row-length', row: 0, length } : grid
}
