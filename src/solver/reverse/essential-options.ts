import type { Rule } from '../../core/rules.ts'
import { type Candidate, type Layout, layoutMayFollow, type RowOptions } from './candidates.ts'

/** Far fewer options, which still hold a solution if `options` do. */
export function essentialOptions(rule: Rule, options: RowOptions): RowOptions {
  return withPartners(rule, options).map((open) =>
    rule === 'strict' ? spendingLeast(open) : firstOfEachLayout(open, options.length),
  )
}

/** Drops every layout that goes with no layout of some other row, until none is left to drop. */
function withPartners(rule: Rule, options: RowOptions): RowOptions {
  const layouts = options.map((open) => [...new Set(open.map(({ layout }) => layout))])
  const hasPartners = (layout: Layout, row: number): boolean =>
    layouts.every(
      (others, other) =>
        other === row ||
        others.some((partner) =>
          row < other ? layoutMayFollow(rule, layout, partner) : layoutMayFollow(rule, partner, layout),
        ),
    )
  for (let before = -1; before !== layouts.flat().length; ) {
    before = layouts.flat().length
    for (const [row, own] of layouts.entries())
      layouts[row] = own.filter((layout) => hasPartners(layout, row))
  }
  return options.map((open, row) => {
    const kept = new Set(layouts[row])
    return open.filter(({ layout }) => kept.has(layout))
  })
}

/** Under Strict, a word is never needed if another of its layout spends only some of its foreign letters. */
function spendingLeast(open: readonly Candidate[]): Candidate[] {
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
