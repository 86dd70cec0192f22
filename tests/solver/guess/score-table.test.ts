import { expect, test } from 'vitest'
import { readLexicon } from '../../../scripts/words/read.ts'
import { score } from '../../../src/core/score.ts'
import {
  cluesOfPattern,
  PATTERN_COUNT,
  patternOf,
  ScoreTable,
  scorerFor,
} from '../../../src/core/score-table.ts'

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
  const { accepted, answers } = readLexicon()
  expect(disagreements(accepted, answers)).toEqual([])
})

test('it also agrees on every way that letters can repeat, as a Custom word may', () => {
  const words = CLUES_BY_PATTERN.map((clues) => clues.map((clue) => clue[0]).join(''))
  expect(words).toContain('aaaaa')
  expect(disagreements(words, words)).toEqual([])
})

test('every row of clues has a pattern of its own', () => {
  expect(CLUES_BY_PATTERN.map(patternOf)).toEqual([...CLUES_BY_PATTERN.keys()])
})
