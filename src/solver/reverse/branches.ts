import { LETTERS } from '../../core/language/language.ts'
import type { Rule } from '../../core/rules.ts'
import type { Candidate } from './candidates.ts'

export interface OpenRow {
  readonly row: number
  /** The first of the rows that could swap words with this one. */
  readonly twin: number
  readonly options: readonly Candidate[]
}

/** Candidates to try in one row. */
export type Branch = readonly [open: OpenRow, candidates: readonly Candidate[]]

/** A word's most needed foreign letter, usually a vowel, as the number of its bit. -1 if it has none. */
const tokenOf = ({ foreign }: Candidate): number => 31 - Math.clz32(foreign & -foreign)

/** As few placings as can be found, of which every solution must hold one. */
export function fewestBranches(rule: Rule, rows: readonly OpenRow[]): Branch[] {
  const tightest = rows.reduce((best, open) => (open.options.length < best.options.length ? open : best))
  const scarce = rule === 'strict' && scarcestTokens(rows, tightest.options.length)
  if (!scarce) return [[tightest, tightest.options]]
  return scarce.rows.map((open) => [
    open,
    open.options.filter((option) => scarce.tokens.includes(tokenOf(option))),
  ])
}

/**
 * Under Strict no two rows share a token. So if the top four rows have six tokens between them, any three
 * of the six include one that is used, and only words with the three rarest need trying. With fewer tokens
 * than rows, nothing does. This is what settles rows of × at once: they run out of vowels.
 */
function scarcestTokens(
  rows: readonly OpenRow[],
  toBeat: number,
): { rows: OpenRow[]; tokens: number[] } | undefined {
  const counts: number[] = new Array(LETTERS.length).fill(0)
  const countOf = (token: number): number => counts[token] ?? 0
  const counted: OpenRow[] = []
  const present: number[] = []
  let best: { rows: OpenRow[]; tokens: number[] } | undefined
  let fewest = toBeat
  for (const [index, open] of rows.entries()) {
    if (counted.at(-1)?.twin !== open.twin) {
      counted.push(open)
      for (const option of open.options) {
        const token = tokenOf(option)
        if (token < 0) return best
        if (countOf(token) === 0) present.push(token)
        counts[token] = countOf(token) + 1
      }
    }
    const tokens = present
      .sort((a, b) => countOf(a) - countOf(b))
      .slice(0, Math.max(0, present.length - index))
    const size = tokens.reduce((sum, token) => sum + countOf(token), 0)
    if (size < fewest) [best, fewest] = [{ rows: [...counted], tokens }, size]
  }
  return best
}
