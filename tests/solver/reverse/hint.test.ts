import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FIRST_DAY } from '../../../src/core/days.ts'
import { createLexicon } from '../../../src/core/lexicon.ts'
import { pick, seededRandom } from '../../../src/core/random.ts'
import { fillRow, newReverseRound, standingWarning, takeHint } from '../../../src/core/reverse-play.ts'
import { fillingOf, reverseStatus } from '../../../src/core/reverse-round.ts'
import { findStuck, nextHint, solutionToShow } from '../../../src/solver/reverse/hint.ts'
import { runToEnd } from '../../../src/solver/search.ts'
import { lexicon } from '../../../src/words/lexicon.ts'
import { reverseDaily } from '../../words/english.ts'
import { cluesOf, earns, solves, symbolsOf } from './referee.ts'

const moment = { at: 1, elapsed: 1 }
const origin = { mode: 'practice', id: 'a' }
const fill = (round, row, word) => fillRow(round, row, word, moment, () => true).round ?? round
const roundOf = (answer, rows, rule, words = []) =>
  words.reduce(
    (round, word, row) => (word ? fill(round, row, word) : round),
    newReverseRound(origin, { answer, rows: rows.split(' ').map(cluesOf), guesses: [] }, rule),
  )
const hintFor = (round, row = 0, draft = [], words = lexicon) =>
  runToEnd(nextHint(words, { round, row, draft }))

test('hints go from a check to a letter to the word that holds the letter', () => {
  let round = roundOf('stone', '××××× ✓✓✓×✓', 'strict', [undefined, 'stove'])
  const hints = [0, 1, 2].map(() => {
    const advice = hintFor(round)
    round = takeHint(round, advice, moment)
    return advice.hint
  })
  expect(hints).toMatchObject([
    { step: 'check', deadEnds: [] },
    { step: 'letter', row: 0 },
    { step: 'word', row: 0 },
  ])
  expect(hints[2].word[hints[1].position]).toBe(hints[1].letter)
  expect(fillingOf(round)).toEqual([hints[2].word, 'stove'])
})

test('an empty board needs no check, and a letter is never one that a ✓ shows', () => {
  expect(hintFor(roundOf('stone', '✓✓✓×✓', 'free')).hint).toEqual({
    step: 'letter',
    row: 0,
    position: 3,
    letter: 'r',
  })
})

test('a hint follows a half-typed word that can work, and passes over one that cannot', () => {
  const round = roundOf('stone', '×××××', 'free')
  expect(hintFor(round, 0, ['f', 'u', 'z', '', '']).hint).toMatchObject({ position: 3, letter: 'z' })
  expect(hintFor(round, 0, ['z', 'z', 'z', '', '']).hint).toMatchObject({ position: 0 })
})

test('a dead end is named with the row that it strands, and the next hint clears it', () => {
  const round = roundOf('chair', '××××× ××××× ✓✓✓✓×', 'strict', ['monks', 'bluff'])
  const check = hintFor(round, 2)
  expect(check).toEqual({ hint: { step: 'check', deadEnds: [0] }, clears: [], stranded: 2 })
  expect(hintFor(takeHint(round, check, moment), 2)).toMatchObject({
    hint: { step: 'letter', row: 0 },
    clears: [0],
  })
})

test('a dead end stays named through other moves, until its word is changed', () => {
  const checked = (round) => takeHint(round, hintFor(round, 2), moment)
  const round = checked(roundOf('chair', '××××× ××××× ✓✓✓✓×', 'strict', ['monks', 'bluff']))
  const changed = fill(round, 1, 'fully')
  expect(standingWarning(round)).toEqual({ rows: [0], filling: ['monks', 'bluff', undefined] })
  expect(standingWarning(changed)).toEqual({ rows: [0], filling: ['monks', undefined, undefined] })
  const { filling } = standingWarning(changed)
  expect(runToEnd(findStuck(lexicon, { ...round.puzzle, rule: 'strict', filling }))).toEqual({ stranded: 2 })
  expect(standingWarning(fill(round, 0, 'stoke'))).toBeUndefined()
  expect(standingWarning(checked(fill(round, 0, 'stoke')))).toBeUndefined()
})

test('a board that only a rare word completes is not called a dead end, but the player is warned', () => {
  const byCommonness = ['stone', 'vivid', 'fuzzy', 'stove', 'stope']
  const small = createLexicon({
    byCommonness,
    tierOf: (word) => (word === 'stope' ? 5 : 1),
    neverSuggested: [],
  })
  const round = roundOf('stone', '××××× ✓✓✓×✓', 'strict', ['vivid'])
  expect(hintFor(round, 1, [], small).hint).toEqual({ step: 'rare', deadEnds: [0] })
})

test('an unsolvable puzzle from a forged link has no hint and no solution', () => {
  const round = roundOf('apple', '✓×✓✓✓ ✓×✓✓✓', 'free')
  expect(hintFor(round)).toBeUndefined()
  expect(runToEnd(solutionToShow(lexicon, round))).toEqual([])
})

test('from any board, giving up shows a solution and hints alone reach one', () => {
  let deadEnds = 0
  fc.assert(
    fc.property(fc.nat(2001), fc.nat(), fc.uniqueArray(fc.nat(4), { maxLength: 4 }), (day, seed, rows) => {
      const { puzzle, rule } = reverseDaily(FIRST_DAY + day)
      const random = seededRandom(seed)
      let round = newReverseRound(origin, puzzle, rule)
      for (const row of rows.filter((row) => row < puzzle.rows.length - 1)) {
        const wanted = symbolsOf(puzzle.rows[row])
        round = fill(
          round,
          row,
          pick(
            lexicon.everyday.filter((word) => earns(word, puzzle.answer) === wanted),
            random,
          ),
        )
      }
      expect(solves(runToEnd(solutionToShow(lexicon, round)), puzzle, rule)).toBe(true)

      const own = fillingOf(round)
      const cleared = []
      let picked = 0
      for (let hints = 0; hints <= 2 * puzzle.rows.length && reverseStatus(round) === 'playing'; hints++) {
        const advice = hintFor(round, picked)
        picked = advice.hint.row ?? picked
        cleared.push(...advice.clears)
        round = takeHint(round, advice, moment)
      }
      expect(solves(fillingOf(round), puzzle, rule)).toBe(true)
      for (const [row, word] of own.entries())
        if (word && !cleared.includes(row)) expect(fillingOf(round)[row]).toBe(word)
      if (cleared.length > 0) deadEnds++
    }),
    { seed: 4, numRuns: 120 },
  )
  expect(deadEnds).toBeGreaterThan(3)
})
