import fc from 'fast-check'
import { expect, test } from 'vitest'

import { findBreach, RULES } from '../../../src/core/rules.ts'
import { CLUES, score, scoredRow } from '../../../src/core/score.ts'
import { advise } from '../../../src/solver/guess/advice.ts'
import { Allowance } from '../../../src/solver/guess/allowance.ts'
import openerCosts from '../../../src/solver/guess/opener-costs.json'
import { Openers } from '../../../src/solver/guess/openers.ts'
import { runToEnd } from '../../../src/solver/search.ts'
import { lexicon, painted, played } from '../../coach/coaching.ts'

const openers = new Openers(lexicon, openerCosts['en/5'].costs)
const rowsFor = (answer: string, guesses: string) => played(answer, guesses).rows
const ask = (rows, question = {}, slices = 100) =>
  runToEnd(
    advise(
      lexicon,
      openers,
      { rows, rule: 'free', count: 5, everydayOnly: false, ...question },
      new Allowance(slices),
    ),
  )

test.each(['cares', 'baked', 'moron', 'lynch'])(
  'following the solver finds %s, though it is no answer of ours',
  (answer) => {
    expect(lexicon.answers).not.toContain(answer)
    const rows = []
    while (rows.at(-1)?.word !== answer && rows.length < 6) {
      const { likely, others, suggestions } = ask(rows)
      expect([...likely, ...others]).toContain(answer)
      rows.push(scoredRow(suggestions[0].word, answer))
    }
    expect(rows.at(-1).word).toBe(answer)
  },
)

test('RAZOR is not called certain while FAVOR fits', () => {
  const advice = ask([painted('crane', '×↔↔××'), painted('moist', '×↔×××'), painted('abhor', '↔××✓✓')])
  expect(advice.likely).toEqual(expect.arrayContaining(['razor', 'favor']))
  for (const suggestion of advice.suggestions) expect(['fits', 'probe']).toContain(suggestion.standing)
})

test('a never-suggested word that is the last likely answer comes first, masked, ahead of rarer words', () => {
  const { likely, hidden, suggestions } = ask(rowsFor('moron', 'crane boron'))
  expect(likely).toEqual(['moron'])
  expect(hidden).toContain('moron')
  expect(suggestions[0]).toMatchObject({ word: 'moron', isHidden: true })
})

test.each(RULES)('suggestions keep the %s rule, best first', (rule) => {
  const rows = rowsFor('shake', 'stare')
  const { suggestions } = ask(rows, { rule })
  expect(new Set(suggestions.map(({ word }) => word)).size).toBe(5)
  expect(suggestions.filter(({ word }) => findBreach(rule, rows, word))).toEqual([])
  const guesses = suggestions.map((suggestion) => suggestion.guesses)
  expect(guesses).toEqual(guesses.toSorted())
})

test('a hint is an everyday word', () => {
  for (const rows of [[], rowsFor('shake', 'stare'), rowsFor('vivid', 'crane')]) {
    const { suggestions } = ask(rows, { count: 1, everydayOnly: true })
    expect(suggestions.map(({ word }) => lexicon.isEveryday(word))).toEqual([true])
  }
})

test('a finished game needs no next guess', () => {
  expect(ask(rowsFor('apple', 'crane apple'))).toMatchObject({ likely: ['apple'], suggestions: [] })
})

test('a letter that is both missing and in place is named by its two tiles, with the missed tap', () => {
  const { tiles, slip } = ask([painted('crane', '××↔××'), painted('amble', '✓××✓✓')])
  expect(tiles).toEqual([
    { row: 0, position: 4 },
    { row: 1, position: 4 },
  ])
  expect(slip.changes).toEqual([{ row: 0, position: 4, clue: 'correct' }])
})

test('whatever is painted, the tiles named do clash, each is needed, and the slip mends them', () => {
  const row = fc.record({
    word: fc.constantFrom(...lexicon.answers),
    clues: fc.array(fc.constantFrom(...CLUES), { minLength: 5, maxLength: 5 }),
  })
  let contradictions = 0
  fc.assert(
    fc.property(fc.array(row, { minLength: 2, maxLength: 6 }), (rows) => {
      const advice = ask(rows, {}, 0)
      if (advice.kind !== 'contradiction') return
      contradictions++
      const canHold = (tiles) =>
        lexicon.accepted.some((word) =>
          tiles.every(
            ({ row, position }) => score(rows[row].word, word)[position] === rows[row].clues[position],
          ),
        )
      expect(canHold(advice.tiles)).toBe(false)
      for (const tile of advice.tiles)
        expect(canHold(advice.tiles.filter((other) => other !== tile))).toBe(true)
      const mended = structuredClone(rows)
      for (const { row, position, clue } of advice.slip.changes) mended[row].clues[position] = clue
      const { likely, others } = ask(mended, {}, 0)
      expect(likely.length + others.length).toBe(advice.slip.fits)
    }),
    { seed: 4, numRuns: 25 },
  )
  expect(contradictions).toBeGreaterThan(15)
})

test.each(RULES)('under %s there is a hint even with no allowance for a wider search', (rule) => {
  const { suggestions } = ask(rowsFor('ghost', 'crane'), { rule, count: 1, everydayOnly: true }, 0)
  expect(suggestions).toEqual([expect.objectContaining({ everyday: true })])
})
