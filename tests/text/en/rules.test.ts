import { expect, test } from 'vitest'
import { reasonFor } from '../../../src/core/reason.ts'
import { findBreach } from '../../../src/core/rules.ts'
import { scoredRow } from '../../../src/core/score.ts'
import { rules } from '../../../src/text/en/rules.ts'

test.each([
  ['apple', 'alley', 'label', 'A must be first: row 1 showed that.'],
  ['apple', 'alley', 'allow', 'Row 1 showed E is in the word: use it.'],
  ['apple', 'puppy', 'maple', 'Row 1 showed two Ps: use both.'],
  ['apple', 'alley', 'aloes', "L can't be second: row 1 ruled that out."],
  ['those', 'geese', 'tense', 'Row 1 showed the word has only one E.'],
  ['crane', 'moist', 'foist', 'Row 1 showed the word has no O.'],
  ['crane', 'moist', 'moist', 'MOIST is already in row 1.'],
])('against %s, after %s, Strict refuses %s: %s', (answer, earlier, next, text) => {
  expect(rules.refusal(findBreach('strict', [scoredRow(earlier, answer)], next), 5)).toBe(text)
})

test.each([
  ['alley', 0, "The word's first letter is A."],
  ['alley', 1, 'L is in the word, but not second.'],
  ['alley', 2, 'The second letter took the only L.'],
  ['alley', 4, 'The word has no Y.'],
  ['puppy', 0, 'The word has at least two Ps, but none first.'],
  ['puppy', 3, 'The first and third letters took the only two Ps.'],
])('%s against APPLE, tile %i: %s', (guess, position, text) => {
  expect(rules.reason(reasonFor(scoredRow(guess, 'apple'), position))).toBe(text)
})
