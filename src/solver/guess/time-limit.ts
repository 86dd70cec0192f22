import type { Search } from '../search.ts'

/** Solvers read no clock; whoever runs them says when to stop. */
export type IsTimeUp = () => boolean

/** The search's result, or nothing if time ran out first. */
export function* inTime<Result>(search: Search<Result>, isTimeUp: IsTimeUp): Search<Result | undefined> {
  while (!isTimeUp()) {
    const step = search.next()
    if (step.done) return step.value
    yield
  }
  return undefined
}
