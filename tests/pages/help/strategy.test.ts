import { describe, expect, test } from 'vitest'
import { measureStrategy } from '../../../scripts/help/strategy-figures.ts'
import { readLexicon } from '../../../scripts/words/read.ts'
import { findClash } from '../../../src/core/reverse-play.ts'
import { sameClues, score } from '../../../src/core/score.ts'
import { ENGLISH_FIVE, fiveLettersIn } from '../../../src/core/word-pack.ts'
import { HELPS } from './helps.ts'

test("the English guide's figures are what the script measures today", { timeout: 240_000 }, () => {
  const { figures, WORKED_PUZZLE } = HELPS.find(({ language }) => language === 'en')
  expect(figures, 'Run: npx tsx scripts/help/strategy.ts').toEqual(
    measureStrategy(readLexicon(ENGLISH_FIVE), WORKED_PUZZLE),
  )
})

describe.each(HELPS)('in $language', ({ language, figures, WORKED_PUZZLE }) => {
  const lexicon = readLexicon(fiveLettersIn(language))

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
    expect(counts[0].at(-1), 'only one word fits the last row').toBe(1)
    expect(
      counts.flatMap((rows, step) => (rows.includes(0) ? step : [])),
      'the third step is the dead end',
    ).toEqual([2])
    if (language === 'en')
      expect(steps.flatMap(({ text }, step) => (text.includes('dead end') ? step : []))).toEqual([2])
    expect(counts.at(-2)[0], 'the top row has plenty of choice').toBeGreaterThan(10)
  })
})
