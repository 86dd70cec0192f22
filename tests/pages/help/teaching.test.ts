import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readLexicon, readList } from '../../../scripts/words/read.ts'
import { CLUE_SYMBOLS } from '../../../src/core/clue-names.ts'
import { findClash } from '../../../src/core/reverse-play.ts'
import { score } from '../../../src/core/score.ts'
import { fiveLettersIn } from '../../../src/core/word-pack.ts'
import { stepsOf } from '../../../src/pages/help/examples/scoring-steps.ts'
import { WRONG_METHODS } from '../../../src/pages/help/examples/wrong-methods.ts'
import { MISTAKES } from '../../../src/text/en/help/mistakes.ts'
import { HELPS } from './helps.ts'

const symbols = (clues) => clues.map((clue) => CLUE_SYMBOLS[clue]).join('')
const repetitive = fc.stringMatching(/^[abc]{5}$/)

test("PUPPY's third P is settled first, its first takes APPLE's other P, and its fourth gets none", () => {
  expect(stepsOf('puppy', 'apple')).toEqual([
    { pass: 1, position: 2, clue: 'correct', copy: 2 },
    { pass: 2, position: 0, clue: 'present', copy: 1 },
    { pass: 2, position: 1, clue: 'absent', copy: undefined },
    { pass: 2, position: 3, clue: 'absent', copy: undefined },
    { pass: 2, position: 4, clue: 'absent', copy: undefined },
  ])
})

test('the steps end in the real clues, use each copy once, and give × only when no copy is left', () => {
  fc.assert(
    fc.property(repetitive, repetitive, (guess, answer) => {
      const steps = stepsOf(guess, answer)
      const unused = [...answer]
      for (const { position, clue, copy } of steps) {
        if (clue === 'absent') expect(unused).not.toContain(guess[position])
        else expect(unused.splice(copy, 1, '')).toEqual([guess[position]])
      }
      const inPlace = steps.toSorted((a, b) => a.position - b.position)
      expect(inPlace.map((step) => step.clue)).toEqual(score(guess, answer))
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('each of the four mistakes goes wrong on its example, in its own way', () => {
  const shown = MISTAKES.map(({ guess, answer, method }) => [
    guess,
    symbols(WRONG_METHODS[method](guess, answer)),
    symbols(score(guess, answer)),
  ])
  expect(shown).toEqual([
    ['puppy', '✓↔×××', '↔×✓××'],
    ['alley', '✓↔↔↔×', '✓↔×↔×'],
    ['geese', '×↔×✓✓', '×××✓✓'],
    ['eerie', '××↔××', '××↔×✓'],
  ])
})

test('the three mistakes about copies do no harm until a letter repeats, which is why they are made', () => {
  for (const { method } of MISTAKES.slice(1)) {
    expect(WRONG_METHODS[method]('crane', 'react')).toEqual(score('crane', 'react'))
  }
})

test.each(HELPS)(
  'in $language, each mistake goes wrong on its example, whose answer spoils no Daily',
  (help) => {
    expect(help.MISTAKES.map(({ method }) => method)).toEqual(Object.keys(WRONG_METHODS))
    for (const { guess, answer, method } of help.MISTAKES) {
      expect(WRONG_METHODS[method](guess, answer)).not.toEqual(score(guess, answer))
      expect(readList('teaching', fiveLettersIn(help.language))).toContain(answer)
    }
  },
)

test.each(HELPS)(
  'in $language, every board of the worked puzzle could stand in a real round, and the last is solved',
  ({ language, WORKED_PUZZLE }) => {
    const { answer, rule, solution, steps } = WORKED_PUZZLE
    const lexicon = readLexicon(fiveLettersIn(language))
    expect(readList('teaching', fiveLettersIn(language))).toContain(answer)
    for (const { filling } of steps) {
      for (const [row, word] of filling.entries()) {
        if (!word) continue
        expect(lexicon.isEveryday(word), word).toBe(true)
        expect(score(word, answer), word).toEqual(score(solution[row], answer))
        expect(findClash(rule, answer, filling, row, word), word).toBeUndefined()
      }
    }
    expect(steps.at(-1).filling).toEqual(solution)
  },
)
