import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readLexicon, readList } from '../../../scripts/words/read.ts'
import { findBreach, RULES } from '../../../src/core/rules.ts'
import { CLUES, couldBeAnswer, score, scoredRow } from '../../../src/core/score.ts'
import { advise } from '../../../src/solver/guess/advice.ts'
import openerCosts from '../../../src/solver/guess/opener-costs.json'
import { runToEnd } from '../../../src/solver/search.ts'

const lexicon = readLexicon()
const rowsFor = (answer: string, guesses: string) => guesses.split(' ').map((word) => scoredRow(word, answer))
const painted = (word: string, marks: string) => ({
  word,
  clues: [...marks].map((mark) => CLUES['×↔✓'.indexOf(mark)]),
})
const ask = (rows, question = {}, isTimeUp = () => false) =>
  runToEnd(
    advise(
      lexicon,
      openerCosts,
      { rows, rule: 'free', count: 5, everydayOnly: false, ...question },
      isTimeUp,
    ),
  )

test.each(['guano', 'snafu'])('following the solver finds %s, though it is not a likely answer', (answer) => {
  expect(lexicon.answers).not.toContain(answer)
  const rows = []
  while (rows.at(-1)?.word !== answer && rows.length < 6) {
    const { others, suggestions } = ask(rows)
    expect(others).toContain(answer)
    rows.push(scoredRow(suggestions[0].word, answer))
  }
  expect(rows.at(-1).word).toBe(answer)
})

test('every accepted word that fits is listed or counted, and a never-suggested one only counted', () => {
  const [hidden] = readList('never-suggested').filter((word) => lexicon.isAccepted(word))
  const rows = rowsFor(hidden, 'slate')
  const advice = ask(rows)
  expect(advice.hidden).toBeGreaterThan(0)
  expect([...advice.likely, ...advice.others]).not.toContain(hidden)
  const fits = lexicon.accepted.filter((word) => couldBeAnswer(word, rows[0]))
  expect(advice.likely.length + advice.others.length + advice.hidden).toBe(fits.length)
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

test('a finished game needs no next guess, and a search cut short still lists the words', () => {
  expect(ask(rowsFor('apple', 'crane apple'))).toMatchObject({ likely: ['apple'], suggestions: [] })
  const cutShort = ask(rowsFor('apple', 'crane'), {}, () => true)
  expect(cutShort.searched).toBe(false)
  expect(cutShort.likely).toContain('apple')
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
      const advice = ask(rows, {}, () => true)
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
      expect(ask(mended, {}, () => true).kind).toBe('words')
    }),
    { seed: 4, numRuns: 25 },
  )
  expect(contradictions).toBeGreaterThan(15)
})

test.each(RULES)('under %s there is a hint even when time is up before the search starts', (rule) => {
  const { suggestions } = ask(rowsFor('ghost', 'crane'), { rule, count: 1, everydayOnly: true }, () => true)
  expect(suggestions).toEqual([expect.objectContaining({ everyday: true })])
})
