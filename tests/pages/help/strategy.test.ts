import { expect, test } from 'vitest'
import { measureStrategy } from '../../../scripts/help/strategy-figures.ts'
import { readLexicon } from '../../../scripts/words/read.ts'
import { findClash } from '../../../src/core/reverse-play.ts'
import { sameClues, score } from '../../../src/core/score.ts'
import { ENGLISH_FIVE } from '../../../src/core/word-pack.ts'
import figures from '../../../src/text/en/help/strategy-figures.json'
import { WORKED_PUZZLE } from '../../../src/text/en/help/worked-puzzle.ts'

const lexicon = readLexicon(ENGLISH_FIVE)

test("the guide's figures are what the script measures today", { timeout: 240_000 }, () => {
  expect(figures, 'Run: npx tsx scripts/help/strategy.ts').toEqual(measureStrategy(lexicon))
})

test('the last row is nearly always the tightest, and by far', () => {
  expect(figures.rows.lastIsTightest).toBeGreaterThan(85)
  expect(figures.rows.wordsInFirst).toBeGreaterThan(10 * figures.rows.wordsInLast)
})

test('working upwards meets far fewer dead ends under Hard and Strict, and changes nothing under Free', () => {
  const { free, hard, strict } = figures.finished
  expect(free).toEqual({ upwards: 100, downwards: 100 })
  for (const { upwards, downwards } of [hard, strict]) expect(upwards - downwards).toBeGreaterThan(25)
})

test('one swap nearly always reopens a stuck row, and most often the row below will do', () => {
  expect(figures.rescued.byAnyRow).toBeGreaterThan(85)
  expect(figures.rescued.byRowBelow).toBeGreaterThan(60)
})

test("the worked puzzle's counts are those of the game's own rules, and bear out its story", () => {
  const { answer, rule, solution, steps } = WORKED_PUZZLE
  const counts = steps.map(({ filling }) =>
    solution.map(
      (fitting, row) =>
        lexicon.everyday.filter(
          (word) =>
            sameClues(score(word, answer), score(fitting, answer)) &&
            !findClash(rule, answer, filling, row, word),
        ).length,
    ),
  )
  expect(figures.worked).toEqual(counts)
  expect(counts[0][3], 'only CHOIR fits the last row').toBe(1)
  expect(counts.map((rows) => rows.includes(0))).toEqual(steps.map(({ text }) => text.includes('dead end')))
  expect(counts.at(-2)[0], 'the top row has plenty of choice').toBeGreaterThan(10)
})
