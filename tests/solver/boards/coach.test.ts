import { expect, test } from 'vitest'
import { readLexicon } from '../../../scripts/words/read.ts'
import { seededRandom, shuffled } from '../../../src/core/random.ts'
import { score } from '../../../src/core/score.ts'
import { ENGLISH_FIVE } from '../../../src/core/word-pack.ts'
import { coachBoards } from '../../../src/solver/boards/coach.ts'
import { Estimator } from '../../../src/solver/boards/estimate.ts'
import { runToEnd } from '../../../src/solver/search.ts'

const lexicon = readLexicon(ENGLISH_FIVE)
const review = (answers: string, guesses: string) =>
  runToEnd(coachBoards(lexicon, { answers: answers.split(' '), guesses: guesses.split(' ') }))
const fit = (words, guesses, answer) =>
  guesses.reduce((left, guess) => {
    const clues = score(guess, answer).join()
    return left.filter((word) => score(guess, word).join() === clues)
  }, words)

test('an estimate is the mean over every word that fits each board', () => {
  const boards = [
    ['light', 'might', 'night', 'sight'],
    ['lemon', 'melon'],
  ]
  const [lemon, light] = new Estimator(['lemon', 'light'], boards.flat()).estimates(boards)
  expect(lemon).toMatchObject({ wordsLeft: 1 + 0.5, solves: 0.5 })
  expect(light).toMatchObject({ wordsLeft: 9 / 4 + 1, solves: 0.25 })
  expect(lemon.cost).toBeLessThan(light.cost)
})

test('all that the coach says of a round is true', () => {
  const seen = new Set()
  for (const seed of [1, 2, 3]) {
    const words = shuffled(lexicon.answers, seededRandom(seed))
    const answers = words.slice(0, 4)
    const guesses = [...words.slice(4, 8), answers[2], words[8], answers[0]]
    review(answers.join(' '), guesses.join(' ')).forEach(
      ({ word: played, boards, passedOver, taken, better }, turn) => {
        const before = guesses.slice(0, turn)
        expect(boards.map(({ board }) => answers[board])).toEqual(
          answers.filter((word) => !before.includes(word)),
        )
        for (const { board, left } of boards) {
          const fitting = fit(lexicon.likely, [...before, played], answers[board])
          expect(left).toBe(played === answers[board] ? 0 : fitting.length)
        }
        for (const last of [passedOver, taken].filter(Boolean)) {
          expect(fit(lexicon.likely, before, answers[last.board])).toEqual([last.word])
          expect(last.isCertain).toBe(fit(lexicon.accepted, before, last.word).length === 1)
          seen.add('last word')
        }
        if (better) {
          expect(lexicon.isEveryday(better.rival.word) && !before.includes(better.rival.word)).toBe(true)
          expect(
            better.rival.wordsLeft < better.played.wordsLeft || better.rival.solves > better.played.solves,
          ).toBe(true)
          seen.add('better')
        }
      },
    )
  }
  expect([...seen].sort()).toEqual(['better', 'last word'])
})

test('a certain word that waits is named, unless another board was solved meanwhile', () => {
  const [, , waited, solvedAnother, took] = review('fjord light', 'fiord jumbo about light fjord')
  expect(waited.passedOver).toEqual({ board: 0, word: 'fjord', isCertain: true })
  expect(solvedAnother.passedOver).toBeUndefined()
  expect(took.taken).toEqual(waited.passedOver)
})

test('the last likely word is not called certain while a rare word fits too', () => {
  const [, , waited, took] = review('plant house', 'crane toils jumpy plant house')
  expect(fit(lexicon.accepted, ['crane', 'toils'], 'plant').length).toBeGreaterThan(1)
  expect(waited.passedOver).toEqual({ board: 0, word: 'plant', isCertain: false })
  expect(took.taken.isCertain).toBe(true)
})

test('a good opener is left in peace, and a poor one is bettered', () => {
  expect(review('crane moist', 'slate')[0].better).toBeUndefined()
  expect(review('crane moist', 'fuzzy')[0].better.rival.wordsLeft).toBeLessThan(200)
})
