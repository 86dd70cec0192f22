import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bestClues, score, scoredRow } from '../../src/core/score.ts'
import { anyWord, crowdedWord, readCases, symbols } from './examples.ts'

test.each(readCases('scoring'))('$guess against $answer is $clues', ({ guess, answer, clues }) => {
  expect(symbols(score(guess, answer))).toBe(clues)
})

/** The rule as counting, with no passes and nothing used up: the nth misplaced copy needs n spare ones. */
function naiveClue(guess, answer, position) {
  const letter = guess[position]
  if (answer[position] === letter) return 'correct'
  const misses = [0, 1, 2, 3, 4].filter((place) => guess[place] !== answer[place])
  const nth = misses.filter((place) => place <= position && guess[place] === letter).length
  return nth <= misses.filter((place) => answer[place] === letter).length ? 'present' : 'absent'
}

test.each([
  ['words full of repeats', crowdedWord],
  ['any words', anyWord],
])('scoring agrees with a naive statement of the rule on %s', (_, word) => {
  fc.assert(
    fc.property(word, word, (guess, answer) => {
      expect(score(guess, answer)).toEqual(
        [0, 1, 2, 3, 4].map((position) => naiveClue(guess, answer, position)),
      )
    }),
    { seed: 1, numRuns: 5000 },
  )
})

test('the S key stays ✓ when SHOWS has a spare S against SHAKE', () => {
  expect(bestClues([scoredRow('shows', 'shake')]).get('s')).toBe('correct')
})

test('the C key stays ✓ when ACTOR follows CLOUD against CRANE', () => {
  const keys = bestClues(['cloud', 'actor'].map((word) => scoredRow(word, 'crane')))
  expect([...'calz'].map((letter) => keys.get(letter))).toEqual(['correct', 'present', 'absent', undefined])
})
