import fc from 'fast-check'
import { expect, test } from 'vitest'
import { RULES } from '../../../src/core/rules.ts'
import { levelIn } from '../../../src/solver/reverse/generate.ts'
import { runToEnd } from '../../../src/solver/search.ts'
import { lexicon } from '../../../src/words/lexicon.ts'
import { reverseJobs } from '../../../src/worker/reverse-jobs.ts'
import { solves, symbolsOf } from './referee.ts'

const practice = (rule, seed, played = [], barred = []) =>
  runToEnd(reverseJobs.generateReverse(lexicon, { rule, seed, played, barred }))

test.each(RULES)('a %s Practice puzzle is a game of everyday words that heeds every clue', (rule) => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { puzzle, game, difficulty } = practice(rule, seed)
      expect(solves(game, puzzle, rule)).toBe(true)
      expect(solves(game, puzzle, 'strict')).toBe(true)
      expect(game.filter((word) => lexicon.tierOf(word) > 2 || !lexicon.maySuggest(word))).toEqual([])
      expect(game).not.toContain(puzzle.answer)
      expect([3, 4, 5]).toContain(new Set(puzzle.rows.map(symbolsOf)).size)
      expect(puzzle.rows.length).toBeGreaterThanOrEqual(rule === 'free' ? 4 : 3)
      expect(difficulty.effort).toBeGreaterThanOrEqual(levelIn(lexicon.language, rule).effort[0])
      expect(difficulty.effort).toBeLessThanOrEqual(levelIn(lexicon.language, rule).effort[1])
    }),
    { seed: 3, numRuns: 40 },
  )
})

test('Practice repeats no answer while another is unplayed, and goes on when all are played', () => {
  const others = lexicon.answers.filter((word) => word !== 'crane')
  expect(practice('hard', 1, others).puzzle.answer).toBe('crane')
  expect(practice('hard', 2, [...lexicon.answers, ...others]).puzzle.answer).toBe('crane')
  expect(practice('hard', 1, others, ['crane']).puzzle.answer).not.toBe('crane')
})

test.each(RULES)('no %s Practice puzzle has faint letters that spell a rude word', (rule) => {
  const others = lexicon.answers.filter((word) => word !== 'canal')
  const puzzles = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => practice(rule, seed, others).puzzle)
  const rows = puzzles
    .filter(({ answer }) => answer === 'canal')
    .flatMap((puzzle) => puzzle.rows.map(symbolsOf))
  expect(rows.length).toBeGreaterThan(0)
  expect(rows).not.toContain('×✓✓✓✓')
})
