import { expect, test } from 'vitest'
import { score } from '../../../src/core/score.ts'
import { resultPraise } from '../../../src/play/result/praise.ts'

const ended = (status, costs, lastGuess = 'apple') => ({
  status,
  costs,
  answers: ['apple'],
  grids: [[score(lastGuess, 'apple')]],
})

test('each number of guesses earns a word of its own, and boards count from their fewest', () => {
  const words = [1, 2, 3, 4, 5, 6].map((guesses) => resultPraise('guess', ended('won', [guesses, guesses])))
  expect(new Set(words).size).toBe(6)
  expect([4, 9].map((guesses) => resultPraise('boards-4', ended('won', [guesses, guesses])))).toEqual([
    words[0],
    words[5],
  ])
})

test('a win with help is not called brilliant, and only a loss by one letter is close', () => {
  expect(resultPraise('guess', ended('won', [2, 3]))).toBe('Got there.')
  expect(resultPraise('guess', ended('lost', [6, 6], 'apply'))).toBe('So close.')
  expect(resultPraise('guess', ended('lost', [6, 6], 'crane'))).toBe('Not this time.')
})

test('Reverse is flawless only with no hints, however long it took', () => {
  const words = [0, 1, 5].map((hints) => resultPraise('reverse-hard', ended('won', [hints, 900_000])))
  expect(words).toEqual(['Flawless.', 'Well reasoned.', 'Got there.'])
})
