import { describe, expect, test } from 'vitest'
import { likelyHash } from '../../../scripts/solver/opener-costs.ts'
import { readLexicon } from '../../../scripts/words/read.ts'
import { findBreach, RULES } from '../../../src/core/rules.ts'
import { scoredRow } from '../../../src/core/score.ts'
import { PACKS, packName } from '../../../src/core/word-pack.ts'
import { Allowance } from '../../../src/solver/guess/allowance.ts'
import { coachRound } from '../../../src/solver/guess/coach.ts'
import { luckOf } from '../../../src/solver/guess/luck.ts'
import openerCosts from '../../../src/solver/guess/opener-costs.json'
import { Openers } from '../../../src/solver/guess/openers.ts'
import { skillOf } from '../../../src/solver/guess/verdict.ts'
import { runToEnd } from '../../../src/solver/search.ts'
import { text } from '../../../src/text/text.ts'
import { guessJobs } from '../../../src/worker/guess-jobs.ts'
import { lexicon, played, review } from '../../coach/coaching.ts'

const openers = new Openers(lexicon, openerCosts['en/5'].costs)
const lesson = (answer: string, guesses: string) =>
  text.coach.review.row.lesson(review(answer, guesses).rows.at(-1).lesson, false)
const lineFor = (answer, rule, everydayOnly) =>
  runToEnd(guessJobs.coachLine(lexicon, { answer, rule, everydayOnly })).map(({ row }) => row)

describe('the stored openers (if these fail, run `npm run openers`)', () => {
  const { costs } = openerCosts['en/5']

  test.each(PACKS)(
    'of $language/$length were searched on the present likely answers, and may be suggested',
    (pack) => {
      const lexicon = readLexicon(pack)
      const { likely, costs } = openerCosts[packName(pack)]
      expect(likely).toBe(likelyHash(lexicon))
      expect(
        Object.keys(costs).filter((word) => !lexicon.isAccepted(word) || !lexicon.maySuggest(word)),
      ).toEqual([])
    },
  )

  test.each(RULES)('have a best under %s that a search on the spot values alike', (rule) => {
    const [best] = new Openers(lexicon, costs).ranked(rule)
    // The script's engine remembers earlier openers' positions, which can move a narrow search a little.
    const { guesses } = runToEnd(new Openers(lexicon, {}).search(rule, best.word))
    expect(Math.abs(guesses - best.guesses)).toBeLessThan(0.015)
  })
})

test.each(RULES)('under %s the coach suggests and plays only what the rule allows', (rule) => {
  const { rows, progress } = review('shake', 'crane stale shade shake', rule)
  expect(progress).toBe(1)
  rows.forEach(({ before, after, best, everyday, played, depth }, index) => {
    const earlier = rows.slice(0, index).map(({ row }) => row)
    expect(depth).toBe('full')
    expect(after).toContain('shake')
    expect(before).toEqual(rows[index - 1]?.after ?? lexicon.likely)
    expect(findBreach(rule, earlier, best.word)).toBeUndefined()
    expect(findBreach(rule, earlier, everyday.word)).toBeUndefined()
    expect(lexicon.isEveryday(everyday.word)).toBe(true)
    expect(best.guesses).toBeLessThanOrEqual(Math.min(everyday.guesses, played.guesses))
  })
  const line = lineFor('shake', rule, false)
  expect(line.at(-1).word).toBe('shake')
  expect(line.filter(({ word }, index) => findBreach(rule, line.slice(0, index), word))).toEqual([])
})

test('the coach gives its own game full marks', () => {
  const words = lineFor('vivid', 'free', false).map(({ word }) => word)
  expect(review('vivid', words.join(' ')).summary).toMatchObject({ skill: 100, lapses: [] })
})

test('the everyday line reaches the answer in everyday words', () => {
  const words = lineFor('might', 'free', true).map(({ word }) => word)
  expect(words.at(-1)).toBe('might')
  expect(words.filter((word) => !lexicon.isEveryday(word))).toEqual([])
})

test('with DONOR hidden, HONOR is as good a guess as DONOR', () => {
  const { rows, hindsight } = review('donor', 'crane minor honor donor')
  expect(hindsight).toBe(false)
  expect(rows[2]).toMatchObject({ skill: 100, lesson: { kind: 'fair-try' } })
})

test('skill does not depend on how the guess turned out, and luck does', () => {
  const [lucky, unlucky] = ['crate', 'moist'].map((answer) => review(answer, 'crane').rows[0])
  expect(lucky.skill).toBe(unlucky.skill)
  expect(lucky.luck.score).toBeGreaterThan(90)
  expect(unlucky.luck.score).toBeLessThan(15)
})

test('a coin toss is lucky or unlucky by the same amount, and a sure thing is neither', () => {
  const both = ['light', 'might']
  expect(luckOf(scoredRow('light', 'light'), both)).toEqual({ score: 75, expectedLeft: 0.5, left: 0 })
  expect(luckOf(scoredRow('light', 'might'), both).score).toBe(25)
  expect(luckOf(scoredRow('light', 'light'), ['light'])).toBeUndefined()
})

test('skill loses a point for each hundredth of a guess, and all of them for a sure loss', () => {
  const best = { guesses: 2, winChance: 0.5 }
  expect(skillOf({ best, played: { guesses: 2.25, winChance: 0.5 } })).toBe(75)
  expect(skillOf({ best, played: { guesses: 2, winChance: 0 } })).toBe(0)
})

test('a whole review comes before any search, and says nothing on an estimate', () => {
  const { rows } = guessJobs.coachRound(lexicon, played('apple', 'fuzzy mamma apple')).next().value
  expect(rows.map(({ depth, lesson, better }) => [depth, lesson, better])).toEqual(
    rows.map(() => ['estimate', undefined, undefined]),
  )
  expect(rows[0].skill).toBeLessThan(70)
})

test('a review that runs out of work has searched every row, and is the same whatever came before it', () => {
  const cutShort = () =>
    runToEnd(coachRound(lexicon, openers, played('apple', 'vivid mamma apple', 'free'), new Allowance(5)))
  const first = cutShort()
  expect(first.rows[1].depth).toBe('narrow')
  expect(first.rows.every(({ lesson }) => lesson)).toBe(true)
  expect(cutShort()).toEqual(first)
})

test('a Custom word that is in no list is counted and found', () => {
  const { rows, hindsight } = review('xqzzy', 'slate dizzy xqzzy')
  expect(hindsight).toBe(true)
  expect(rows[0].before).toHaveLength(lexicon.likely.length + 1)
  expect(rows.at(-1).after).toEqual(['xqzzy'])
  expect(lineFor('xqzzy', 'free', true).at(-1).word).toBe('xqzzy')
})

test('once no likely answer fits, a plural is as good a guess as the plural that was hidden', () => {
  const { rows } = review('cakes', 'crane cafes caves cakes')
  expect(rows[2].judgedAgainst).toEqual(expect.arrayContaining(['caves', 'cakes']))
  expect(rows[2].skill).toBeGreaterThan(50)
  expect(rows[1].after).toEqual(['cakes'])
})

test('a word that is never suggested counts, and is not suggested even as the answer', () => {
  const { rows, hidden, hindsight } = review('moron', 'crane boron baron moron')
  expect(hindsight).toBe(false)
  expect(rows[2].before).toEqual(['moron'])
  expect(hidden).toContain('moron')
  expect(rows.slice(0, 3).flatMap(({ best, everyday }) => [best.word, everyday?.word])).not.toContain('moron')
})

test('the sentence names what there is to learn', () => {
  expect(lesson('plant', 'hello local')).toBe('Row 1 had shown there is only one L.')
  expect(lesson('apple', 'sleet')).toMatch(/second E/)
  expect(lesson('apple', 'house')).toMatch(/^The letter [AR] was worth testing/)
  expect(lesson('apple', 'audio')).toMatch(/vowels/)
  expect(lesson('might', 'slate tight night')).toMatch(/_IGHT/)
  expect(lesson('apple', 'crane alley ample apple')).toBe('No other word in our list fitted.')
})

test('the better word does not itself ignore the clue that the player is blamed for ignoring', () => {
  for (const [answer, guesses, letter] of [
    ['donor', 'crane moist', 'r'],
    ['about', 'crane fuzzy', 'a'],
  ]) {
    const { lesson, better } = review(answer, guesses).rows[1]
    expect(lesson.breach).toMatchObject({ kind: 'too-few-copies', letter })
    expect(better.word).toContain(letter)
  }
})

test('a last guess that loses is not praised for what its clues would tell', () => {
  expect(lesson('relax', 'crate raked aired infer weary regal')).toMatch(
    /^A fair try: it was one of \d+ likely answers\.$/,
  )
})

test.each([
  ['state', 'crane moist stare'],
  ['found', 'crane moist point'],
  ['using', 'crane moist saint'],
])('against %s, the word offered against reusing a × letter reuses none', (answer, guesses) => {
  const { habit, better } = review(answer, guesses).rows[2]
  expect(habit).toBe('used-up-letter')
  expect(
    [...'cranemoist'].filter((letter) => !answer.includes(letter) && better.word.includes(letter)),
  ).toEqual([])
})
