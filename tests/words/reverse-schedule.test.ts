import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { readSchedule } from '../../scripts/reverse/lines.ts'
import { readList } from '../../scripts/words/read.ts'
import { CYCLE_LENGTH, FIRST_DAY, parseIsoDate } from '../../src/core/days.ts'
import { faintLetters, placedLetters, spellsRudeWord } from '../../src/core/reverse-given.ts'
import { RULES } from '../../src/core/rules.ts'
import { ENGLISH_FIVE } from '../../src/core/word-pack.ts'
import { lexicon } from '../../src/words/lexicon.ts'
import { backtrack, cachedEarners, solves, symbolsOf } from '../solver/reverse/referee.ts'
import { guessAnswer, reverseAnswers, reverseDaily } from './english.ts'

const days = Array.from({ length: CYCLE_LENGTH }, (_, index) => FIRST_DAY + index)
const atWeekdayLevel = days.map((day) => reverseDaily(day))
const atOtherLevels = days.flatMap((day, index) =>
  RULES.filter((rule) => rule !== atWeekdayLevel[index].rule).map((rule) => reverseDaily(day, rule)),
)
const earners = cachedEarners(lexicon.everyday)

const hashOf = (dailies) =>
  createHash('sha256')
    .update(
      dailies.map(({ puzzle, rule }) => [rule, puzzle.answer, ...puzzle.rows.map(symbolsOf)]).join('\n'),
    )
    .digest('hex')

test("a date's puzzles never change", () => {
  expect(hashOf(atWeekdayLevel)).toBe('5038fc2d5f85b32f50dc6f1d84b4b30c5131e0650f0e286ee4fa8425b603e3ee')
  expect(hashOf(atOtherLevels)).toBe('94c3a70c409b7ba71ed1491601acd85a8a4ffcf2979d6e16dcf0ca5787573e62')
  expect(atOtherLevels.map(({ puzzle }) => puzzle)).toEqual(
    readSchedule('reverse-other-levels', ENGLISH_FIVE),
  )
})

test('every Daily of every level has three to five rows and a solution in everyday words', () => {
  const faulty = [...atWeekdayLevel, ...atOtherLevels].filter(({ puzzle, rule }) => {
    const solution = backtrack(lexicon.everyday, puzzle, rule, earners(puzzle))
    return ![3, 4, 5].includes(puzzle.rows.length) || !solves(solution ?? [], puzzle, rule)
  })
  expect(faulty).toEqual([])
}, 60_000)

test('away from its weekdays, Free has four rows or more, and a ↔ row that few words with its ✓ letters earn', () => {
  for (const { puzzle } of atOtherLevels.filter(({ rule }) => rule === 'free')) {
    const takesThought = (clues, row) => {
      const shape = new RegExp(
        placedLetters(puzzle.answer, clues)
          .map((letter) => letter || '.')
          .join(''),
      )
      const ideas = lexicon.everyday.filter((word) => shape.test(word)).length
      return clues.includes('present') && ideas >= 25 * earners(puzzle)[row].length
    }
    expect(puzzle.rows.length).toBeGreaterThanOrEqual(4)
    expect(puzzle.rows.some(takesThought), puzzle.answer).toBe(true)
  }
}, 60_000)

test('away from their weekdays, the commonest words that earn the clues do not solve Hard or Strict', () => {
  const obvious = atOtherLevels.filter(
    ({ puzzle, rule }) =>
      rule !== 'free' &&
      solves(
        earners(puzzle).map(([commonest]) => commonest),
        puzzle,
        rule,
      ),
  )
  expect(obvious).toEqual([])
}, 60_000)

test('no Daily draws faint letters that spell a rude word', () => {
  const rudeRows = ({ puzzle: { answer, rows } }) =>
    rows.filter((clues) => spellsRudeWord(placedLetters(answer, clues)))
  expect(atOtherLevels.flatMap(rudeRows)).toEqual([])
  for (const number of [346, 1450, 1658]) expect(rudeRows(atWeekdayLevel[number - 1])).not.toEqual([])
  for (const daily of atWeekdayLevel) {
    for (const clues of rudeRows(daily))
      expect(faintLetters(placedLetters(daily.puzzle.answer, clues), clues).join('')).toBe('')
  }
})

test('without a level, the week climbs from Free on Monday to Strict on Sunday', () => {
  const monday = parseIsoDate('2026-03-09')
  const week = [0, 1, 2, 3, 4, 5, 6].map((offset) => reverseDaily(monday + offset).rule)
  expect(week).toEqual(['free', 'free', 'hard', 'hard', 'strict', 'strict', 'strict'])
})

test.each(RULES)('the %s schedule repeats for ever, in both directions', (rule) => {
  expect(reverseDaily(FIRST_DAY + 5 + 9 * CYCLE_LENGTH, rule)).toEqual(reverseDaily(FIRST_DAY + 5, rule))
  expect(reverseDaily(FIRST_DAY - 1, rule)).toEqual(reverseDaily(FIRST_DAY + CYCLE_LENGTH - 1, rule))
})

const indexesOfAnswers = new Map()
for (const [index, day] of days.entries())
  for (const answer of reverseAnswers(day))
    indexesOfAnswers.set(answer, [...(indexesOfAnswers.get(answer) ?? []), index])
const daysBetween = (one, other) => Math.min(Math.abs(one - other), CYCLE_LENGTH - Math.abs(one - other))

test("an answer does not return within 180 days, and is neither a teaching example's nor never suggested", () => {
  const early = [...indexesOfAnswers].filter(([, indexes]) =>
    indexes.some((index, use) => indexes.slice(use + 1).some((later) => daysBetween(index, later) <= 180)),
  )
  expect(early).toEqual([])
  expect(new Set(atWeekdayLevel.map(({ puzzle }) => puzzle.answer)).size).toBe(CYCLE_LENGTH)
  expect(readList('teaching', ENGLISH_FIVE).filter((word) => indexesOfAnswers.has(word))).toEqual([])
  expect([...indexesOfAnswers.keys()].filter((word) => !lexicon.maySuggest(word))).toEqual([])
})

test('Reverse never shows a Guess answer from the year before or the year after', () => {
  const spoilt = days.filter((day, guessIndex) =>
    indexesOfAnswers.get(guessAnswer(day))?.some((index) => daysBetween(index, guessIndex) <= 366),
  )
  expect(spoilt).toEqual([])
})
