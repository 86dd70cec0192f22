/**
 * Long work that can be paused. It yields every few milliseconds, so that whoever runs it can read
 * messages and drop it; a value yielded is progress worth showing.
 */
export type Search<Result, Progress = never> = Generator<Progress | undefined, Result, undefined>

export function runToEnd<Result>(search: Search<Result, unknown>): Result {
  for (;;) {
    const step = search.next()
    if (step.done) return step.value
  }
}
