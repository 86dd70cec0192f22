import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { enginePlayer, greedyPlayer, playAll } from '../../../scripts/solver/play-all.ts'
import { readLexicon } from '../../../scripts/words/read.ts'
import { seededRandom, shuffled } from '../../../src/core/random.ts'
import { findBreach, RULES } from '../../../src/core/rules.ts'
import { scoredRow } from '../../../src/core/score.ts'
import { patternOf } from '../../../src/core/score-table.ts'
import { LENGTHS } from '../../../src/core/word.ts'
import { ENGLISH_FIVE } from '../../../src/core/word-pack.ts'
import { LOSS, outlookOf } from '../../../src/solver/guess/cost.ts'
import { demandsAfter, keepAllowed, NO_DEMANDS } from '../../../src/solver/guess/demands.ts'
import { DistinctGuesses } from '../../../src/solver/guess/distinct-guesses.ts'
import { Engine, FULL_WIDTH } from '../../../src/solver/guess/engine.ts'
import { SolvedSets } from '../../../src/solver/guess/solved-sets.ts'
import { spellingsOf } from '../../../src/solver/guess/spellings.ts'
import { runToEnd } from '../../../src/solver/search.ts'
import { exhaustiveCost, exhaustiveCostOf } from './exhaustive.ts'

const lexicon = readLexicon(ENGLISH_FIVE)
const wordOf = (letters: string, length: number) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length })
const IGHT = ['light', 'might', 'night', 'right', 'sight', 'tight', 'fight', 'eight']
const wasted = (count: number) =>
  ['buzzy', 'jazzy', 'poppy', 'cocoa', 'buddy'].slice(0, count).map((word) => scoredRow(word, 'light'))

describe.each(RULES)('under %s', (rule) => {
  test.each(LENGTHS)(
    'small cases of %i letters cost what exhaustive search says, losses included',
    (length) => {
      // From six letters, the places that differ lie on both sides of the packed head's end.
      const fit = (word: string) =>
        length <= 5 ? word.slice(0, length) : 'wzxy'.slice(7 - length) + word.slice(0, 3)
      // Answers that differ in one or two places are hard to tell apart, and so reach the deep search.
      const answer = fc
        .tuple(fc.constantFrom(...'abcdefgh'), fc.constantFrom('ab', 'ab', 'ab', 'cb', 'aa'))
        .map(([a, b]) => fit(`${a}${b}xy`))
      const answers = fc.uniqueArray(answer, { minLength: 3, maxLength: 9 })
      const probes = fc.array(
        fc.oneof(
          wordOf('abcdefghxyqq', length),
          wordOf('defgq', 2).map((start) => fit(`${start}bxy`)),
        ),
        { maxLength: 4 },
      )
      let lossy = 0
      fc.assert(
        fc.property(answers, probes, fc.integer({ min: 2, max: 5 }), (answers, probes, used) => {
          const words = [...new Set([...answers, ...probes])]
          const rows = [...'lmnop']
            .slice(0, used)
            .map((letter) => scoredRow(letter.repeat(length), answers[0]))
          const engine = new Engine({ answers, guesses: words, rule })
          const position = engine.positionAfter(rows)
          const best = runToEnd(engine.best(position, Infinity))
          expect(best.cost).toBe(exhaustiveCost(rule, words, rows, answers))
          expect(exhaustiveCostOf(best.word, rule, words, rows, answers)).toBe(best.cost)
          const last = exhaustiveCostOf(words.at(-1), rule, words, rows, answers)
          expect(runToEnd(engine.costOf(position, words.at(-1), Infinity))).toBe(last)
          if (best.cost >= LOSS) lossy++
        }),
        { seed: 4, numRuns: 60 },
      )
      expect(lossy).toBeGreaterThan(5)
      expect(lossy).toBeLessThan(55)
    },
  )

  test('twenty real words with three guesses left cost what exhaustive search says', () => {
    for (const [seed, shape] of [/^s.a.e$/, /^.a.er$/, /^..ll.$/].entries()) {
      const random = seededRandom(seed)
      const answers = shuffled(
        lexicon.everyday.filter((word) => shape.test(word)),
        random,
      ).slice(0, 20)
      const words = [...new Set([...answers, ...shuffled(lexicon.accepted, random).slice(0, 15)])]
      const rows = ['jjjjj', 'qqqqq', 'xxxxx'].map((word) => scoredRow(word, 'aaaaa'))
      const engine = new Engine({ answers, guesses: words, rule })
      const position = engine.positionAfter(rows)
      expect(runToEnd(engine.best(position, Infinity)).cost).toBe(
        exhaustiveCost(rule, words, rows, engine.answersIn(position)),
      )
    }
  })

  test.each(LENGTHS)('at %i letters the engine allows just the guesses that the game does', (length) => {
    fc.assert(
      fc.property(
        wordOf('abcd', length),
        wordOf('abcd', length),
        fc.array(wordOf('abcde', length), { minLength: 60, maxLength: 60 }),
        (answer, guess, others) => {
          // Near misses of the answer, since a random word seldom keeps a rule.
          const near = others.map(
            (other, at) => answer.slice(0, at % length) + other[0] + answer.slice((at % length) + 1),
          )
          const words = [answer, ...others, ...near].filter((word) => word !== guess)
          const row = scoredRow(guess, answer)
          const demands = demandsAfter(rule, NO_DEMANDS, guess, patternOf(row.clues))
          const kept = new Int32Array(words.length)
          const count = keepAllowed(spellingsOf(words), demands, Int32Array.from(words.keys()), kept)
          expect([...kept.subarray(0, count)].map((place) => words[place])).toEqual(
            words.filter((word) => !findBreach(rule, [row], word)),
          )
        },
      ),
      { seed: 4, numRuns: 200 },
    )
  })

  test('whole games keep the rule, cost what was promised, and beat the greedy solver', () => {
    const answers = lexicon.answers.slice(0, 500)
    const setting = { answers, guesses: lexicon.everyday, rule }
    const games = playAll(answers, 'mamma', enginePlayer(setting))
    games.forEach((game, index) => {
      expect(game.at(-1)).toBe(answers[index])
      expect(game.length).toBeLessThanOrEqual(6)
      const rows = game.map((word) => scoredRow(word, answers[index]))
      expect(game.filter((word, row) => findBreach(rule, rows.slice(0, row), word))).toEqual([])
    })
    const engine = new Engine(setting)
    expect(games.flat().length).toBe(
      runToEnd(engine.costOf(engine.positionAfter([]), 'mamma', FULL_WIDTH[rule])),
    )
    expect(games.flat().length).toBeLessThan(playAll(answers, 'mamma', greedyPlayer(setting)).flat().length)
  })
})

test('weeding out look-alike guesses loses no way of splitting the answers', () => {
  const answers = lexicon.answers.filter((word) => /^s[^lt][^lt][^lt]e$/.test(word))
  const words = [...new Set([...answers, ...lexicon.accepted])]
  const splitBy = (guess: number) => {
    const patterns = answers.map((answer) => patternOf(scoredRow(words[guess], answer).clues))
    return patterns.map((pattern) => patterns.indexOf(pattern)).join()
  }
  const every = Int32Array.from(words.keys())
  const noSplit = answers.map(() => 0).join()
  const splits = new Set([noSplit, ...[...every].map(splitBy)])
  for (const ignoreShared of [true, false]) {
    const kept = new Int32Array(words.length)
    const count = new DistinctGuesses(spellingsOf(words)).keep([...answers.keys()], every, ignoreShared, kept)
    expect(count).toBeLessThan(words.length * 0.9)
    expect(new Set([noSplit, ...[...kept.subarray(0, count)].map(splitBy)])).toEqual(splits)
  }
})

test.each(LENGTHS)('at %i letters, every guess that is weeded out has a twin that is kept', (length) => {
  const lists = fc.tuple(
    fc.uniqueArray(wordOf('abc', length), { minLength: 2, maxLength: 5 }),
    fc.array(wordOf('abcqqzz', length), { minLength: 150, maxLength: 150 }),
  )
  let weeded = 0
  fc.assert(
    fc.property(lists, ([answers, others]) => {
      const words = [...new Set([...answers, ...others])]
      const splitBy = (guess: number) => {
        const clues = answers.map((answer) => scoredRow(words[guess], answer).clues.join())
        return clues.map((each) => clues.indexOf(each)).join()
      }
      const kept = Int32Array.from(words.keys())
      const count = new DistinctGuesses(spellingsOf(words)).keep([...answers.keys()], kept, true, kept)
      const noSplit = answers.map(() => 0).join()
      weeded += words.length - count
      expect(new Set([noSplit, ...[...kept.subarray(0, count)].map(splitBy)])).toEqual(
        new Set([noSplit, ...[...words.keys()].map(splitBy)]),
      )
    }),
    { seed: 4, numRuns: 60 },
  )
  expect(weeded).toBeGreaterThan(100)
})

test.each(LENGTHS)(
  'at %i letters a cache too small for the answers changes no choice and no cost',
  (length) => {
    const words = [
      ...new Set(fc.sample(wordOf('aabcdeefghi', length), { seed: length, numRuns: 1200, unbiased: true })),
    ]
    for (const rule of RULES) {
      const setting = { answers: words.slice(0, 120), guesses: words, rule }
      const [roomy, cramped] = [undefined, 8_000 * length].map((bytes) => {
        const engine = new Engine(setting, bytes)
        const start = engine.positionAfter([])
        return [runToEnd(engine.best(start, 4)), runToEnd(engine.costOf(start, 'a'.repeat(length), 4))]
      })
      expect(cramped).toEqual(roomy)
    }
  },
)

test('with two guesses left, a sure win is worth more than a chance of a quick one', () => {
  const engine = new Engine({ answers: ['light', 'might', 'night'], guesses: ['lemon'], rule: 'free' })
  const best = runToEnd(engine.best(engine.positionAfter(wasted(4)), Infinity))
  expect(best.word).toBe('lemon')
  expect(outlookOf(best.cost, 3)).toEqual({ guesses: 2, winChance: 1 })
})

test('caught among the IGHTs under Hard, it takes the best chance there is', () => {
  const engine = new Engine({ answers: IGHT, guesses: ['lemon'], rule: 'hard' })
  const position = engine.positionAfter([...wasted(3), scoredRow('wight', 'light')])
  const best = runToEnd(engine.best(position, Infinity))
  expect(IGHT).toContain(best.word)
  expect(outlookOf(best.cost, 8).winChance).toBe(2 / 8)
})

test('the best of some words is one of them, and there is none if none helps', () => {
  const engine = new Engine({ answers: IGHT, guesses: ['lemon', 'firms', 'buzzy'], rule: 'free' })
  const among = (word: string) =>
    runToEnd(engine.bestAmong(engine.positionAfter([]), (other) => other === word, 30))
  expect(among('lemon').word).toBe('lemon')
  expect(among('buzzy')).toBeUndefined()
})

test('a long search pauses often', () => {
  const engine = new Engine({ answers: lexicon.answers, guesses: lexicon.accepted, rule: 'free' })
  expect([...engine.costOf(engine.positionAfter([]), 'crane', 1)].length).toBeGreaterThan(10)
})

test('solved sets are remembered as their table grows', () => {
  const solved = new SolvedSets()
  const keys = Array.from({ length: 20_000 }, (_, index) => ({
    low: Math.imul(index >> 1, 0x9e3779b1),
    high: index,
  }))
  for (const key of keys) solved.set(key, { guess: key.high, cost: key.high + 1 })
  expect(keys.filter((key) => solved.get(key)?.guess !== key.high)).toEqual([])
  expect(solved.get({ low: 0, high: -1 })).toBeUndefined()
})
