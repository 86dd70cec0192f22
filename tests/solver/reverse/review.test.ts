import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FIRST_DAY } from '../../../src/core/days.ts'
import { fillRow, newReverseRound, takeHint } from '../../../src/core/reverse-play.ts'
import { RULES } from '../../../src/core/rules.ts'
import { solutionToShow } from '../../../src/solver/reverse/hint.ts'
import { rarityOf, reviewRound } from '../../../src/solver/reverse/review.ts'
import { runToEnd } from '../../../src/solver/search.ts'
import { lexicon } from '../../../src/words/lexicon.ts'
import { reverseDaily } from '../../words/english.ts'
import { backtrack, cluesOf, solves } from './referee.ts'

const moment = { at: 1, elapsed: 1 }
const played = (puzzle, rule, words) =>
  words.reduce(
    (round, word, row) => (word ? fillRow(round, row, word, moment, lexicon.isAccepted).round : round),
    newReverseRound({ mode: 'practice', id: 'a' }, puzzle, rule),
  )
const puzzleOf = (answer, rows) => ({ answer, rows: rows.split(' ').map(cluesOf), guesses: [] })
const review = (round) => runToEnd(reviewRound(lexicon, round))
const rarestFirst = lexicon.accepted.toReversed()

test('after any Daily, the other solution and the one for giving up bring in everyday words only', () => {
  fc.assert(
    fc.property(fc.nat(2001), fc.constantFrom(...RULES), fc.boolean(), (day, rule, isRare) => {
      const { puzzle } = reverseDaily(FIRST_DAY + day, rule)
      const own = backtrack(isRare ? rarestFirst : lexicon.everyday, puzzle, rule)
      const { another } = review(played(puzzle, rule, own))
      expect(solves(another, puzzle, rule)).toBe(true)
      expect(another).not.toEqual(own)
      expect(another.filter((word) => !lexicon.isEveryday(word))).toEqual([])

      const shown = runToEnd(solutionToShow(lexicon, played(puzzle, rule, own.slice(0, 2))))
      expect(shown.filter((word, row) => word !== own[row] && !lexicon.isEveryday(word))).toEqual([])
      expect(shown.slice(2).filter((word) => !lexicon.isEveryday(word))).toEqual([])
    }),
    { seed: 5, numRuns: 40 },
  )
})

test('the other solution changes every row that it can, and there is none where only one exists', () => {
  expect(review(played(puzzleOf('apple', '××××× ✓×✓✓✓'), 'free', ['first', 'ample'])).another).toEqual([
    expect.not.stringMatching('first'),
    'ample',
  ])
  expect(review(played(puzzleOf('apple', '✓×✓✓✓'), 'free', ['ample'])).another).toBeUndefined()
})

test('rarity rises from 0 for the commonest word to 100 for the rarest', () => {
  const rarities = lexicon.accepted.map((word) => rarityOf(lexicon, word))
  expect([rarities[0], rarities.at(-1)]).toEqual([0, 100])
  expect(rarities).toEqual(rarities.toSorted((a, b) => a - b))
})

test("a word that a hint gave adds nothing to the player's rarity", () => {
  const puzzle = puzzleOf('stone', '××××× ✓✓✓×✓')
  const hint = (round, row, word) =>
    takeHint(round, { hint: { step: 'word', row, word }, clears: [] }, moment)
  expect(review(hint(played(puzzle, 'free', ['fuzzy']), 1, 'store')).rarity).toEqual({
    score: Math.round(rarityOf(lexicon, 'fuzzy')),
    rarest: 'fuzzy',
  })
  expect(review(hint(hint(played(puzzle, 'free', []), 0, 'fuzzy'), 1, 'store')).rarity).toBeUndefined()
})
