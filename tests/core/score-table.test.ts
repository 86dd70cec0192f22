import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readLexicon } from '../../scripts/words/read.ts'
import { findBreach } from '../../src/core/rules.ts'
import { score, scoredRow } from '../../src/core/score.ts'
import {
  cluesOfPattern,
  PATTERN_COUNT,
  patternCountAt,
  patternOf,
  ScoreTable,
  scorerFor,
  unpackPattern,
} from '../../src/core/score-table.ts'
import { LENGTHS } from '../../src/core/word.ts'
import { ENGLISH_FIVE } from '../../src/core/word-pack.ts'

const CLUES_BY_PATTERN = Array.from({ length: PATTERN_COUNT }, (_, pattern) => cluesOfPattern(pattern))

function disagreements(guesses, answers): string[] {
  const table = new ScoreTable(guesses, answers)
  const [scoreSlowly, cluesByPattern] = [score, CLUES_BY_PATTERN]
  const scorers = guesses.map(scorerFor)
  const found = []
  answers.forEach((answer, row) => {
    table.fill(row)
    for (let column = 0; column < guesses.length; column++) {
      const pattern = table.patterns[row * table.stride + column]
      if (scorers[column](answer) !== pattern) found.push(`${guesses[column]} ${answer} by its scorer`)
      const fast = cluesByPattern[pattern]
      const slow = scoreSlowly(guesses[column], answer)
      for (let tile = 0; tile < 5; tile++)
        if (fast[tile] !== slow[tile]) found.push(`${guesses[column]} ${answer}`)
    }
  })
  return found.slice(0, 10)
}

test('fast scoring agrees with score on every accepted word against every answer', {
  timeout: 180_000,
}, () => {
  const { accepted, answers } = readLexicon(ENGLISH_FIVE)
  expect(disagreements(accepted, answers)).toEqual([])
})

test('it also agrees on every way that letters can repeat, as a Custom word may', () => {
  const words = CLUES_BY_PATTERN.map((clues) => clues.map((clue) => clue[0]).join(''))
  expect(words).toContain('aaaaa')
  expect(disagreements(words, words)).toEqual([])
})

const count = (letter: string, letters: string[]) => letters.filter((other) => other === letter).length

/** The rule as a player would say it: a misplaced letter is marked while the answer has a copy to spare. */
function naiveClues(guess: string, answer: string): string[] {
  const missed = (word: string, end: number) =>
    [...word.slice(0, end)].filter((_, at) => guess[at] !== answer[at])
  return [...guess].map((letter, at) => {
    if (letter === answer[at]) return 'correct'
    return count(letter, missed(guess, at)) < count(letter, missed(answer, answer.length))
      ? 'present'
      : 'absent'
  })
}

describe.each(LENGTHS)('at %i letters', (length) => {
  const word = fc.string({ unit: fc.constantFrom(...'aabcz'), minLength: length, maxLength: length })
  const words = fc.array(word, { minLength: 1, maxLength: 70, size: 'max' })

  test('score, a scorer and the table all give the naive clues', () => {
    fc.assert(
      fc.property(words, words, (guesses, answers) => {
        const table = new ScoreTable(guesses, answers)
        const wrong = answers.flatMap((answer, row) => {
          table.fill(row)
          return guesses.filter((guess, column) =>
            [
              score(guess, answer),
              unpackPattern(scorerFor(guess)(answer), length),
              unpackPattern(table.patterns[row * table.stride + column], length),
            ].some((clues) => clues.join() !== naiveClues(guess, answer).join()),
          )
        })
        expect(wrong).toEqual([])
      }),
      { seed: 5, numRuns: 20 },
    )
  })

  test('Free allows any new word, Hard one that keeps what was found, and Strict one that could win', () => {
    const seen = new Set<string>()
    fc.assert(
      fc.property(word, word, word, fc.nat(length), (answer, guess, other, kept) => {
        const next = answer.slice(0, kept) + other.slice(kept)
        const clues = naiveClues(guess, answer)
        const found = [...guess].filter((_, at) => clues[at] !== 'absent')
        const free = next !== guess
        const hard =
          free &&
          clues.every((clue, at) => clue !== 'correct' || next[at] === guess[at]) &&
          found.every((letter) => count(letter, [...next]) >= count(letter, found))
        const strict = free && naiveClues(guess, next).join() === clues.join()
        const allowed = ['free', 'hard', 'strict'].map(
          (rule) => !findBreach(rule, [scoredRow(guess, answer)], next),
        )
        expect(allowed).toEqual([free, hard, strict])
        seen.add(allowed.join())
      }),
      { seed: 5, numRuns: 1000, examples: [['b'.repeat(length), 'a'.repeat(length), 'a'.repeat(length), 0]] },
    )
    expect(seen.size).toBe(4)
  })

  test('every row of clues has a pattern of its own', () => {
    const patterns = [...Array(patternCountAt(length)).keys()]
    expect(patterns.map((pattern) => patternOf(unpackPattern(pattern, length)))).toEqual(patterns)
  })
})

test('a long list of long words is scored rightly after the room for repeated letters has run out', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abcde'), minLength: 7, maxLength: 7 })
  const guesses = fc.sample(word, { seed: 7, numRuns: 20_000, unbiased: true })
  const answers = guesses.slice(0, 200)
  const table = new ScoreTable(guesses, answers)
  answers.forEach((answer, row) => {
    table.fill(row)
    const found = table.patterns.subarray(row * table.stride + 19_950, row * table.stride + 20_000)
    expect([...found]).toEqual(guesses.slice(19_950).map((guess) => patternOf(score(guess, answer))))
  })
})

test('a packed form refuses what it cannot hold', () => {
  expect(() => scorerFor('absolute')).toThrow(RangeError)
  expect(() => scorerFor('crane')('planet')).toThrow(RangeError)
  expect(() => new ScoreTable(['absolute'], ['absolute'])).toThrow(RangeError)
  expect(() => new ScoreTable(['planet'], ['crane'])).toThrow(RangeError)
  expect(() => cluesOfPattern(PATTERN_COUNT)).toThrow(RangeError)
})
