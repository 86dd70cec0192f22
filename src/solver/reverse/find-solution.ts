import type { Rule } from '../../core/rules.ts'
import type { Search } from '../search.ts'
import { type Candidate, goingWith, goingWithAll, type Layout, type Options } from './candidates.ts'

export type Solution = readonly Candidate[]

/** Candidates looked at between two pauses: a few milliseconds' worth. */
const WORK_PER_SLICE = 100_000

/** What is left to solve depends only on the layouts placed and the foreign letters spent. */
interface Failures {
  readonly spent: Set<number>
  readonly after: Map<number, Failures>
}

const noFailures = (): Failures => ({ spent: new Set(), after: new Map() })

/** One candidate for each row such that all go together, or proof by exhaustion that there are none. */
export function* findSolution(rule: Rule, options: Options): Search<Solution | undefined> {
  const board: (Candidate | undefined)[] = options.map(() => undefined)
  let work = 0

  function* place(left: Options, spent: number, failures: Failures): Search<boolean> {
    const row = tightestOpenRow(left, board)
    if (row === undefined) return true
    for (const candidate of left[row] ?? []) {
      const key = candidate.layout.id * options.length + row
      const after = failures.after.get(key) ?? noFailures()
      failures.after.set(key, after)
      const nowSpent = spent | candidate.foreign
      if (after.spent.has(nowSpent)) continue

      board[row] = candidate
      const narrowed: (readonly Candidate[])[] = []
      for (const [other, open] of left.entries()) {
        work += open.length
        const kept = board[other] ? [] : goingWith(rule, open, other, candidate, row)
        if (!board[other] && kept.length === 0) break
        narrowed.push(kept)
      }
      if (narrowed.length === left.length && (yield* place(narrowed, nowSpent, after))) return true
      // Under the other rules it also matters which words are on the board, as none may repeat.
      if (rule === 'strict') after.spent.add(nowSpent)
      if (work > WORK_PER_SLICE) {
        work = 0
        yield
      }
    }
    board[row] = undefined
    return false
  }

  if (options.some((open) => open.length === 0)) return undefined
  const essential = options.map((open) =>
    rule === 'strict' ? thriftiest(open) : firstOfEachLayout(open, options.length),
  )
  yield
  if (!(yield* place(essential, 0, noFailures()))) return undefined
  // The search kept only what decides the matter; now each row takes the best word that the others allow.
  for (const [row, open] of options.entries()) board[row] = goingWithAll(rule, open, row, board)[0]
  return board.filter((candidate) => candidate !== undefined)
}

function tightestOpenRow(left: Options, board: readonly (Candidate | undefined)[]): number | undefined {
  const sizes = left.map((open, row) => (board[row] ? Number.POSITIVE_INFINITY : open.length))
  const fewest = Math.min(...sizes)
  return Number.isFinite(fewest) ? sizes.indexOf(fewest) : undefined
}

/** Under Strict, a word is never needed if another of its layout spends only some of its foreign letters. */
function thriftiest(open: readonly Candidate[]): Candidate[] {
  const spendings = new Map<Layout, Map<number, Candidate>>()
  for (const candidate of open) {
    const firsts = spendings.get(candidate.layout) ?? new Map<number, Candidate>()
    spendings.set(candidate.layout, firsts)
    if (!firsts.has(candidate.foreign)) firsts.set(candidate.foreign, candidate)
  }
  return open.filter((candidate) => {
    const { layout, foreign } = candidate
    const firsts = spendings.get(layout)
    if (firsts?.get(foreign) !== candidate) return false
    for (let fewer = (foreign - 1) & foreign; fewer > 0; fewer = (fewer - 1) & foreign) {
      if (firsts.has(fewer)) return false
    }
    return true
  })
}

/** Under Free and Hard, words of one layout are alike, and one for each row is enough to avoid a repeat. */
function firstOfEachLayout(open: readonly Candidate[], rows: number): Candidate[] {
  const counts = new Map<Layout, number>()
  return open.filter(({ layout }) => {
    const count = counts.get(layout) ?? 0
    counts.set(layout, count + 1)
    return count < rows
  })
}
