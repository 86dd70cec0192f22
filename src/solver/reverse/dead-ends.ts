import type { Rule } from '../../core/rules.ts'
import type { Search } from '../search.ts'
import { type Candidate, goingWith, goingWithAll, type RowOptions } from './candidates.ts'
import { essentialOptions } from './essential-options.ts'
import { findSolution } from './find-solution.ts'

/** Those of `tried` that no solution has in `row`, when the other rows keep to their `options`. */
export function* deadEndsIn(
  rule: Rule,
  options: RowOptions,
  row: number,
  tried: readonly Candidate[],
): Search<Candidate[]> {
  const others = essentialOptions(rule, options.with(row, tried))
  const alive = new Set<Candidate>()
  // Under Strict, words of one layout that spend the same letters stand or fall together.
  const kindOf = ({ word, layout, foreign }: Candidate): string =>
    rule === 'strict' ? `${layout.id} ${foreign}` : word
  const deadKinds = new Set<string>()
  for (const candidate of tried) {
    if (alive.has(candidate) || deadKinds.has(kindOf(candidate))) continue
    const left = others.map((open, other) =>
      other === row ? [candidate] : goingWith(rule, open, other, candidate, row),
    )
    const solution = left.every((open) => open.length > 0) && (yield* findSolution(rule, left))
    // Any word that could take this one's place in the solution is no dead end either.
    if (solution) for (const word of goingWithAll(rule, tried, row, solution)) alive.add(word)
    else deadKinds.add(kindOf(candidate))
  }
  return tried.filter((candidate) => !alive.has(candidate))
}
