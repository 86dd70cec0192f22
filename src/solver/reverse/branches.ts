import { LETTERS } from '../../core/language/language.ts'
import type { Rule } from '../../core/rules.ts'
import type { Candidate } from './candidates.ts'

export interface RowToFill {
  readonly row: number
  /** The first of the rows that could swap words with this one. */
  readonly twin: number
  readonly options: readonly Candidate[]
}

/** Candidates to try in one row. */
export type RowBranch = readonly [open: RowToFill, candidates: readonly Candidate[]]

/** A word's key letter: its most needed foreign letter, usually a vowel, as the number of its bit, or else -1. */
const keyLetterOf = ({ foreign }: Candidate): number => 31 - Math.clz32(foreign & -foreign)

/** A short list of words to try, and their rows, such that every solution has one of them. */
export function fewestBranches(rule: Rule, rows: readonly RowToFill[]): RowBranch[] {
  const tightest = rows.reduce((best, open) => (open.options.length < best.options.length ? open : best))
  const scarce = rule === 'strict' && scarcestKeyLetters(rows, tightest.options.length)
  if (!scarce) return [[tightest, tightest.options]]
  return scarce.rows.map((open) => [
    open,
    open.options.filter((option) => scarce.letters.includes(keyLetterOf(option))),
  ])
}

/**
 * Under Strict no two rows share a key letter. So if the top four rows have six key letters between them, any three
 * of the six include one that is used, and only words with the three rarest need trying. With fewer key
 * letters than rows, no word does. This is what settles rows of × at once: they run out of vowels.
 */
function scarcestKeyLetters(
  rows: readonly RowToFill[],
  toBeat: number,
): { rows: RowToFill[]; letters: number[] } | undefined {
  const counts: number[] = new Array(LETTERS.length).fill(0)
  const countOf = (letter: number): number => counts[letter] ?? 0
  const counted: RowToFill[] = []
  const present: number[] = []
  let best: { rows: RowToFill[]; letters: number[] } | undefined
  let fewest = toBeat
  for (const [index, open] of rows.entries()) {
    if (counted.at(-1)?.twin !== open.twin) {
      counted.push(open)
      for (const option of open.options) {
        const letter = keyLetterOf(option)
        if (letter < 0) return best
        if (countOf(letter) === 0) present.push(letter)
        counts[letter] = countOf(letter) + 1
      }
    }
    const letters = present
      .sort((a, b) => countOf(a) - countOf(b))
      .slice(0, Math.max(0, present.length - index))
    const size = letters.reduce((sum, letter) => sum + countOf(letter), 0)
    if (size < fewest) [best, fewest] = [{ rows: [...counted], letters }, size]
  }
  return best
}
