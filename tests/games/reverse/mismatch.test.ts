import { expect, test } from 'vitest'
import { findClash } from '../../../src/core/reverse-play.ts'
import { score } from '../../../src/core/score.ts'
import { mismatchText } from '../../../src/games/reverse/mismatch.ts'
import { reverse } from '../../../src/text/en/reverse.tsx'
import { cluesOf } from '../../solver/reverse/referee.ts'

test.each([
  ['alley', '✓↔↔↔×', 'APPLE has no spare L.'],
  ['alley', '××××↔', 'APPLE has A right there; L and E elsewhere; no Y.'],
  ['moist', '✓↔×↔✓', 'APPLE has no O or S. Put A first and E fifth.'],
])('%s misses %s against APPLE, and every missed tile has its reason', (word, wanted, text) => {
  expect(mismatchText(word, 'apple', score(word, 'apple'), cluesOf(wanted))).toBe(text)
})

test.each([
  ['apple', 'alley', 'alley', "ALLEY can't be in both rows 1 and 2."],
  ['apple', 'alley', 'label', 'ALLEY in row 1 shows A is first, but LABEL in row 2 does not keep it there.'],
  ['apple', 'alley', 'allow', 'ALLEY in row 1 finds E, but ALLOW in row 2 leaves it out.'],
  ['apple', 'puppy', 'maple', 'PUPPY in row 1 finds two Ps, but MAPLE in row 2 has fewer.'],
  ['apple', 'alley', 'aloes', "ALLEY in row 1 shows L can't be second, but ALOES in row 2 has it there."],
  [
    'those',
    'geese',
    'tense',
    'GEESE in row 1 shows there is no more than one E, but TENSE in row 2 has more.',
  ],
])('against %s, the clash of %s and %s names both rows and the letter', (answer, upper, lower, text) => {
  expect(reverse.clash(findClash('strict', answer, [upper], 1, lower), [upper, lower])).toBe(text)
})
