import { expect, test } from 'vitest'
import { compareTries, drillAnswer } from '../../../src/coach/drill/drill.ts'
import { formOf, openersOf, smoothed } from '../../../src/coach/trends/trends.ts'
import { seededRandom } from '../../../src/core/random.ts'
import { reviewShareText, withVerdict } from '../../../src/core/review-share-text.ts'
import { couldBeAnswer } from '../../../src/core/score.ts'
import { lexicon, played, review } from '../coaching.ts'

const noisy = (count, centre, random) => Array.from({ length: count }, () => centre + 40 * (random() - 0.5))

test('with too few rounds no trend is claimed, however steep', () => {
  expect(formOf(Array.from({ length: 19 }, (_, round) => 5 * round))).toBeUndefined()
})

test('a player who has not changed is seldom told of a trend, and one who has is', () => {
  const random = seededRandom(1)
  const directions = (gain) =>
    Array.from(
      { length: 200 },
      () => formOf([...noisy(70, 70, random), ...noisy(30, 70 + gain, random)]).direction,
    )
  const share = (all, direction) => all.filter((one) => one === direction).length / all.length
  expect(share(directions(0), 'steady')).toBeGreaterThan(0.9)
  expect(share(directions(10), 'up')).toBeGreaterThan(0.9)
  expect(share(directions(-10), 'down')).toBeGreaterThan(0.9)
  expect(formOf(Array(40).fill(80))).toEqual({ rounds: 20, recent: 80, before: 80, direction: 'steady' })
})

test('the line through the scores keeps a level and damps a spike', () => {
  expect(smoothed([70, 70, 70])).toEqual([70, 70, 70])
  expect(Math.max(...smoothed([50, 50, 50, 50, 100, 50, 50, 50, 50]))).toBe(60)
})

test("an opener's real result counts a loss as seven, beside what it should give", () => {
  const reviewed = [
    [played('razor', 'adieu razor'), 3.8],
    [played('fight', 'crane moist light might night sight'), 3.5],
    [played('razor', 'crane moist razor'), 3.7],
  ].map(([round, expectedGuesses]) => ({ round, summary: { expectedGuesses } }))
  expect(openersOf(reviewed)).toEqual([
    { word: 'crane', rounds: 2, guesses: 5, expected: 3.6 },
    { word: 'adieu', rounds: 1, guesses: 2, expected: 3.8 },
  ])
})

test("a drill's answer fits its rows, may be suggested, and is new wherever one is", () => {
  const random = seededRandom(2)
  const round = played('might', 'slate tight night might')
  const answers = Array.from({ length: 60 }, () => drillAnswer(lexicon, { round, row: 2 }, 'right', random))
  expect(answers.filter((word) => !round.rows.slice(0, 2).every((row) => couldBeAnswer(word, row)))).toEqual(
    [],
  )
  expect(answers.filter((word) => !lexicon.isEveryday(word))).toEqual([])
  expect(new Set(answers).size).toBeGreaterThan(1)
  expect(answers.filter((word) => ['might', 'right'].includes(word))).toEqual([])
  expect(
    drillAnswer(lexicon, { round: played('boron', 'crane goron boron'), row: 2 }, undefined, random),
  ).toBe('boron')
})

test('a drill judges the choice, and not how it turned out', () => {
  const drill = { round: played('might', 'slate tight night might'), row: 2 }
  const then = review('might', 'slate tight night might').rows[2]
  const tryOf = (answer, word) => review(answer, `slate tight ${word}`).rows[2]
  const verdictOn = (now) => compareTries(drill, then, now).verdict
  expect(verdictOn(tryOf('right', then.better.word))).toBe('better')
  expect(verdictOn(tryOf('night', 'night'))).toBe('same-guess')
  expect(verdictOn(tryOf('right', 'right'))).toBe('same-habit')
  expect(verdictOn({ ...then, habit: undefined, row: { word: 'other' } })).toBe('as-good')
  expect(verdictOn(tryOf('right', 'puppy'))).toBe('worse')
})

test.each(['light', 'words'])('a review shared in the %s style spoils no word', (style) => {
  const guesses = 'crane moist abhor razor'
  const coached = review('razor', guesses)
  const text = reviewShareText(played('razor', guesses), coached, style, 'https://example.org/#/coach')
  const words = coached.rows.flatMap(({ row, best }) => [row.word, best.word])
  expect(words.filter((word) => text.toLowerCase().includes(word))).toEqual([])
  expect(text).toMatch(
    /^Fivefold coach: 4\/6\nSkill \d+ · Luck \d+\n\n(.+ {2}skill \d+, \d+ left\n){3}.+ {2}skill \d+\n\nhttps/,
  )
})

test('the verdict takes a line of its own below the heading', () => {
  expect(withVerdict('Fivefold 359 3/6\n\n🟩', { skill: 91, luck: 38 })).toBe(
    'Fivefold 359 3/6\nSkill 91 · Luck 38\n\n🟩',
  )
})
