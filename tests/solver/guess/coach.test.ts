import { describe, expect, test } from 'vitest'
import { answersHash, openerSearch } from '../../../scripts/solver/opener-costs.ts'
import { readLexicon } from '../../../scripts/words/read.ts'
import { createLexicon } from '../../../src/core/lexicon.ts'
import { findBreach, RULES } from '../../../src/core/rules.ts'
import { scoredRow } from '../../../src/core/score.ts'
import { lessonText } from '../../../src/games/guess/coach/wording.ts'
import { coachRound } from '../../../src/solver/guess/coach.ts'
import { everydayLine } from '../../../src/solver/guess/line.ts'
import { luckOf } from '../../../src/solver/guess/luck.ts'
import openerCosts from '../../../src/solver/guess/opener-costs.json'
import { narrowSearch } from '../../../src/solver/guess/opener-verdict.ts'
import { rankOpeners, storedOpener } from '../../../src/solver/guess/openers.ts'
import { skillOf } from '../../../src/solver/guess/verdict.ts'
import { runToEnd } from '../../../src/solver/search.ts'

const lexicon = readLexicon()

function coaching(
  answer: string,
  guesses: string,
  { rule = 'free', isTimeUp = () => false, words = lexicon } = {},
) {
  const rows = guesses.split(' ').map((word) => scoredRow(word, answer))
  return coachRound(words, openerCosts, { answer, rows, rule }, isTimeUp)
}
const review = (...args: Parameters<typeof coaching>) => runToEnd(coaching(...args))
const lesson = (answer: string, guesses: string) => lessonText(review(answer, guesses).rows.at(-1).lesson)

describe('the stored openers (if these fail, run `npm run openers`)', () => {
  test.each(RULES)('hold what a narrow search under %s finds', (rule) => {
    const cost = runToEnd(narrowSearch(lexicon, { answers: lexicon.answers, rule })('world'))
    // The script's engine remembers earlier openers' positions, which can move a narrow search by a guess or two.
    expect(Math.abs(storedOpener(openerCosts, rule, 'world').cost - cost)).toBeLessThan(8)
  })

  test('were searched on the present answers, and may all be suggested', () => {
    expect(openerCosts.answers).toBe(answersHash(lexicon))
    const unfit = Object.keys(openerCosts.costs).filter(
      (word) => !lexicon.isAccepted(word) || !lexicon.maySuggest(word),
    )
    expect(unfit).toEqual([])
  })

  test.each(RULES)('have a best under %s that still costs what was stored', (rule) => {
    const [best] = rankOpeners(openerCosts, rule)
    expect(openerSearch(lexicon, rule)(best.word)).toBe(best.cost)
  })
})

test.each(RULES)('under %s the coach suggests and plays only what the rule allows', (rule) => {
  const { rows, line, progress } = review('shake', 'crane stale shade shake', { rule })
  expect(progress).toBe(1)
  rows.forEach(({ before, after, best, everyday, played, searched }, index) => {
    const earlier = rows.slice(0, index).map(({ row }) => row)
    expect(searched).toBe(true)
    expect(after).toContain('shake')
    expect(before).toEqual(rows[index - 1]?.after ?? lexicon.answers)
    expect(findBreach(rule, earlier, best.word)).toBeUndefined()
    expect(findBreach(rule, earlier, everyday.word)).toBeUndefined()
    expect(lexicon.isEveryday(everyday.word)).toBe(true)
    expect(best.guesses).toBeLessThanOrEqual(Math.min(everyday.guesses, played.guesses))
  })
  const played = line.map(({ row }) => row)
  expect(played.at(-1).word).toBe('shake')
  expect(played.filter(({ word }, index) => findBreach(rule, played.slice(0, index), word))).toEqual([])
})

test('the coach gives its own game full marks', () => {
  const words = review('vivid', 'crane').line.map(({ row }) => row.word)
  expect(review('vivid', words.join(' ')).rows.map(({ skill }) => skill)).toEqual(words.map(() => 100))
})

test('skill does not depend on how the guess turned out, and luck does', () => {
  const [lucky, unlucky] = ['crate', 'moist'].map((answer) => review(answer, 'crane').rows[0])
  expect(lucky.skill).toBe(unlucky.skill)
  expect(lucky.luck.score).toBeGreaterThan(90)
  expect(unlucky.luck.score).toBeLessThan(15)
})

test('a coin toss is lucky or unlucky by the same amount, and a sure thing is neither', () => {
  const both = ['light', 'might']
  expect(luckOf(scoredRow('light', 'light'), both)).toEqual({ score: 75, expectedLeft: 0.5 })
  expect(luckOf(scoredRow('light', 'might'), both).score).toBe(25)
  expect(luckOf(scoredRow('light', 'light'), ['light'])).toBeUndefined()
})

test('skill loses a point for each hundredth of a guess, and all of them for a sure loss', () => {
  const best = { guesses: 2, winChance: 0.5 }
  expect(skillOf({ best, played: { guesses: 2.25, winChance: 0.5 } })).toBe(75)
  expect(skillOf({ best, played: { guesses: 2.001, winChance: 0.5 } })).toBe(99)
  expect(skillOf({ best, played: { guesses: 2, winChance: 0 } })).toBe(0)
})

test('a whole review comes before any search, and stands if time runs out', () => {
  const first = coaching('apple', 'fuzzy mamma apple').next().value
  expect(first.rows.map(({ searched }) => searched)).toEqual([false, false, false])
  expect(first.rows[0].better.word).not.toBe('fuzzy')
  expect(review('apple', 'fuzzy mamma apple', { isTimeUp: () => true })).toEqual(first)
})

test('a Custom word that is in no list is counted and found', () => {
  const { rows, line, addedAnswer } = review('xqzzy', 'slate dizzy xqzzy')
  expect(addedAnswer).toBe(true)
  expect(rows[0].before).toHaveLength(lexicon.answers.length + 1)
  expect(rows.at(-1).after).toEqual(['xqzzy'])
  expect(line.at(-1).row.word).toBe('xqzzy')
})

test('a word that is never suggested is not suggested, even as the Custom answer', () => {
  const words = createLexicon({
    byCommonness: lexicon.accepted,
    tierOf: lexicon.tierOf,
    neverSuggested: ['guano'],
  })
  const { rows, hidden } = review('guano', 'slate guard guava', { words })
  expect(rows.at(-1).before).toContain('guano')
  expect(hidden).toEqual(['guano'])
  expect(rows.flatMap(({ best, everyday }) => [best.word, everyday?.word])).not.toContain('guano')
})

test('the sentence names what there is to learn', () => {
  expect(lesson('plant', 'hello local')).toBe('Row 1 had shown there is only one L.')
  expect(lesson('apple', 'sleet')).toMatch(/second E/)
  expect(lesson('apple', 'house')).toMatch(/^[AR] was the letter to test/)
  expect(lesson('apple', 'audio')).toMatch(/vowels/)
  expect(lesson('might', 'slate tight night')).toMatch(/_IGHT/)
  expect(lesson('apple', 'crane alley ample apple')).toMatch(/only answer left/)
})

test('the everyday line reaches the answer in everyday words', () => {
  const words = runToEnd(everydayLine(lexicon, openerCosts, { answer: 'might', rows: [], rule: 'free' })).map(
    ({ row }) => row.word,
  )
  expect(words.at(-1)).toBe('might')
  expect(words.filter((word) => !lexicon.isEveryday(word))).toEqual([])
})

test('a last guess that loses is not praised for what its clues would tell', () => {
  expect(lesson('relax', 'crate raked aired infer weary regal')).toBe(
    'A fair try: it was as likely as any of the 3 words left.',
  )
})
