import { expect, test } from 'vitest'
import { chartedBars, scaleOf } from '../../../src/core/stats/distribution.ts'

test.each([
  ['wins of one score draw nothing', 3, 3, [0, 0, 3, 0, 0, 0], []],
  ['losses alone draw nothing', 2, 0, [0, 0, 0, 0, 0, 0], []],
  ['a win and a loss draw every bar', 2, 1, [0, 0, 1, 0, 0, 0], [0, 0, 1, 0, 0, 0, 1]],
  ['typed figures with no bars draw no X', 200, 180, [0, 0, 0, 0, 0, 0], []],
  ['nor does the X tower over the first wins here', 202, 182, [0, 0, 1, 1, 0, 0], [0, 0, 1, 1, 0, 0]],
])('in a chart, %s', (_, played, won, distribution, counts) => {
  const bars = chartedBars(scaleOf('guess'), { played, won, distribution })
  expect(bars.map(({ count }) => count)).toEqual(counts)
})

test("Reverse's chart has a bar for each number of hints, and one for giving up", () => {
  const bars = chartedBars(scaleOf('reverse-strict'), { played: 3, won: 1, distribution: [0, 1, 0, 0, 0] })
  expect(bars.map(({ count }) => count)).toEqual([0, 1, 0, 0, 0, 2])
})
