import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FIRST_DAY } from '../../../src/core/days.ts'
import { createLexicon } from '../../../src/core/lexicon.ts'
import { seededRandom, shuffled } from '../../../src/core/random.ts'
import { readReverseCode } from '../../../src/core/reverse-code.ts'
import { RULES } from '../../../src/core/rules.ts'
import { appraiseGrid } from '../../../src/solver/reverse/appraise-grid.ts'
import { doubtAnswer } from '../../../src/solver/reverse/doubt-answer.ts'
import { solveGrid } from '../../../src/solver/reverse/solve-grid.ts'
import { runToEnd } from '../../../src/solver/search.ts'
import { lexicon } from '../../../src/words/lexicon.ts'
import { reverseDaily } from '../../words/english.ts'
import { backtrack, cachedEarners, cluesOf, earns, mayComeAfter, solves } from './referee.ts'

const gridOf = (answer, rows, rule = 'free', pins = []) => ({
  answer,
  rows: rows.split(' ').map(cluesOf),
  rule,
  pins,
})
const solve = (...grid) => runToEnd(solveGrid(lexicon, gridOf(...grid)))
const anyWord = fc.nat(lexicon.accepted.length - 1).map((index) => lexicon.accepted[index])
const anyRule = fc.constantFrom(...RULES)

test('APPLE with ↔×✓×× lists PUPPY', () => {
  expect(solve('apple', '↔×✓××').rows[0].words).toContain('puppy')
})

test("a row's words are those that brute force finds among all accepted words, commonest first", () => {
  fc.assert(
    fc.property(
      anyWord,
      fc.array(anyWord, { minLength: 1, maxLength: 3 }),
      anyRule,
      (answer, guesses, rule) => {
        const wanted = guesses.map((guess) => earns(guess, answer))
        const { rows } = solve(answer, wanted.join(' '), rule)
        for (const [row, symbols] of wanted.entries()) {
          const all = lexicon.accepted.filter((word) => earns(word, answer) === symbols)
          const shown = all.filter((word) => word === answer || lexicon.maySuggest(word))
          expect(rows[row]).toMatchObject({
            count: all.length,
            words: shown,
            hidden: all.length - shown.length,
          })
        }
      },
    ),
    { seed: 1, numRuns: 60 },
  )
})

test('a grid is solved exactly when plain backtracking can solve it', () => {
  const outcomes = { solvable: 0, searched: 0 }
  const faint = fc.constantFrom('×××××', '×××××', '×××××', '↔××××', '×↔×××', '××↔××', '×××↔×', '××××↔')
  const tail = fc.array(fc.nat(), { maxLength: 2 })
  fc.assert(
    fc.property(
      fc.nat(),
      fc.array(faint, { minLength: 2, maxLength: 4 }),
      tail,
      fc.constantFrom('strict', 'strict', 'hard', 'free'),
      (seed, top, picks, rule) => {
        const words = shuffled(lexicon.everyday, seededRandom(seed)).slice(0, rule === 'strict' ? 160 : 30)
        const small = createLexicon({ byCommonness: words, tierOf: () => 1, neverSuggested: [] })
        const [answer, ...others] = words
        const found = (symbols) => symbols.replaceAll('×', '').length
        const rows = [...top, ...picks.map((pick) => earns(others[pick % others.length], answer))]
        const grid = gridOf(answer, rows.sort((a, b) => found(a) - found(b)).join(' '), rule)
        const { verdict } = runToEnd(solveGrid(small, grid))
        expect(verdict.kind === 'solvable').toBe(backtrack(words, grid, rule) !== undefined)
        for (const solution of verdict.solutions ?? []) expect(solves(solution, grid, rule)).toBe(true)
        if (verdict.kind === 'solvable') outcomes.solvable++
        if (verdict.obstacle?.kind === 'rows-clash') outcomes.searched++
      },
    ),
    { seed: 2, numRuns: 500 },
  )
  expect(Math.min(outcomes.solvable, outcomes.searched)).toBeGreaterThan(80)
})

test('whole solutions differ, and use everyday words where they can', () => {
  const grid = gridOf('stone', '××××× ×××↔↔ ××✓↔✓ ✓✓✓×✓', 'strict')
  const { solutions } = runToEnd(solveGrid(lexicon, grid)).verdict
  expect(new Set(solutions.map(String)).size).toBeGreaterThan(2)
  for (const solution of solutions) expect(solves(solution, grid, 'strict')).toBe(true)
  expect(solutions.flat().filter((word) => !lexicon.isEveryday(word))).toEqual([])
})

test('a pinned word narrows the rows above and below it, and leaves the counts alone', () => {
  const rows = '××××× ××✓↔✓ ✓✓✓×✓'
  const [loose, pinned] = [
    solve('stone', rows, 'strict'),
    solve('stone', rows, 'strict', [undefined, 'quote']),
  ]
  expect(pinned.rows.map((row) => row.count)).toEqual(loose.rows.map((row) => row.count))
  expect(pinned.rows[0].words).toEqual(
    loose.rows[0].words.filter((word) => mayComeAfter('strict', 'stone', word, 'quote')),
  )
  expect(pinned.rows[1].words).toEqual(loose.rows[1].words)
  expect(pinned.rows[2].words).toEqual(
    loose.rows[2].words.filter((word) => mayComeAfter('strict', 'stone', 'quote', word)),
  )
  for (const solution of pinned.verdict.solutions) expect(solution[1]).toBe('quote')
})

test('an answer that is in no list earns its own row', () => {
  expect(solve('zqzqz', '××××× ✓✓✓✓✓').rows[1]).toMatchObject({ count: 1, words: ['zqzqz'] })
})

test.each([
  ['four ✓ and one ↔', ['apple', '××××× ✓✓✓✓↔'], { kind: 'impossible-clues', row: 1 }],
  ['clues that no word earns', ['fuzzy', '↔↔↔↔↔'], { kind: 'no-word', row: 0 }],
  ['a solved row that is not last', ['apple', '✓✓✓✓✓ ×××××'], { kind: 'solved-early', row: 0 }],
  [
    'a ✓ that is given up',
    ['apple', '✓×××× ×↔×××', 'hard'],
    { kind: 'lost-place', row: 0, later: 1, position: 0 },
  ],
  ['a letter that is given up', ['apple', '↔↔××× ××↔××', 'hard'], { kind: 'lost-letter', row: 0, later: 1 }],
  [
    'a ↔ that stays put under Strict',
    ['crane', '××××× ↔×××× ↔××××', 'strict'],
    { kind: 'rows-clash', rows: [1, 2] },
  ],
  ['more rows than words', ['apple', '✓×✓✓✓ ✓×✓✓✓'], { kind: 'rows-clash', rows: [0, 1] }],
  [
    'six rows of × that run out of vowels',
    ['audio', '××××× ××××× ××××× ××××× ××××× ×××××', 'strict'],
    { kind: 'rows-clash' },
  ],
])('the obstacle is named: %s', (_, grid, obstacle) => {
  expect(solve(...grid).verdict).toMatchObject({ kind: 'unsolvable', obstacle })
})

test('a pin that leaves a row no word is blamed for it', () => {
  const { verdict } = solve('chair', '××××× ✓✓✓✓×', 'strict', ['monks'])
  expect(verdict).toEqual({ kind: 'unsolvable', obstacle: { kind: 'dead-pins', rows: [0], stranded: 1 } })
})

test('a pin is blamed when the rows could be filled without it, and was marked as a dead end before', () => {
  const grid = ['polka', '××××× ×↔↔×× ××↔×↔ ✓✓✓↔×', 'strict']
  const loose = solve(...grid)
  expect(loose.rows[0].deadEnds).toContain('first')
  const innocent = solve(...grid, ['first']).rows[2].words[0]
  expect(solve(...grid, ['first', undefined, innocent]).verdict.obstacle).toMatchObject({ rows: [0] })
  expect(solve(...grid, ['first']).verdict.obstacle).toMatchObject({ kind: 'dead-pins', rows: [0] })
})

test('pins that a stricter rule sets against each other are named', () => {
  const pins = ['vivid', 'stove']
  expect(solve('stone', '××××× ✓✓✓×✓', 'hard', pins).verdict.kind).toBe('solvable')
  expect(solve('stone', '××××× ✓✓✓×✓', 'strict', pins).verdict.obstacle).toMatchObject({
    kind: 'pins-clash',
    clash: { breach: { letter: 'v', row: 0 }, later: 1 },
  })
})

test('a word is marked as a dead end exactly when plain backtracking finds no solution with it', () => {
  const marked = { dead: 0, alive: 0 }
  fc.assert(
    fc.property(fc.nat(2001), anyRule, fc.boolean(), (day, rule, isPinned) => {
      const { puzzle } = reverseDaily(FIRST_DAY + day, rule)
      const solution = backtrack(lexicon.everyday, puzzle, rule)
      const words = [...new Set([...solution, ...lexicon.everyday.filter((_, index) => index % 3 === 0)])]
      const small = createLexicon({ byCommonness: words, tierOf: () => 1, neverSuggested: [] })
      const pins = isPinned ? [undefined, solution[1]] : []
      const options = cachedEarners(words)(puzzle).map((open, row) => (pins[row] ? [pins[row]] : open))
      for (const [row, found] of runToEnd(solveGrid(small, { ...puzzle, rule, pins })).rows.entries()) {
        const dead = found.words.filter((word) => !backtrack(words, puzzle, rule, options.with(row, [word])))
        expect(found.deadEnds).toEqual(dead)
        marked.dead += dead.length
        marked.alive += found.words.length - dead.length
      }
    }),
    { seed: 6, numRuns: 40 },
  )
  expect(Math.min(marked.dead, marked.alive)).toBeGreaterThan(200)
})

test('every link that the maker gives opens, as the puzzle that was made', () => {
  let links = 0
  const anyAnswer = fc.oneof(anyWord, fc.stringMatching(/^[a-z]{5}$/))
  const anyRow = fc.oneof({ weight: 4, arbitrary: anyWord }, fc.constantFrom('✓✓✓✓✓', '×××××', '✓✓✓✓↔'))
  fc.assert(
    fc.property(
      anyAnswer,
      fc.array(anyRow, { maxLength: 8 }),
      anyRule,
      fc.nat(2),
      (answer, picks, rule, ends) => {
        const symbols = picks.map((pick) => (/^[a-z]/.test(pick) ? earns(pick, answer) : pick))
        const rows = [...symbols, ...Array(ends).fill('✓✓✓✓✓')].map(cluesOf)
        const { code } = runToEnd(appraiseGrid(lexicon, { answer, rows, rule }))
        if (code === undefined) return
        links++
        const misses = rows.filter((clues) => clues.some((clue) => clue !== 'correct'))
        expect(readReverseCode(code)).toMatchObject({
          kind: 'puzzle',
          rule,
          puzzle: { answer, rows: misses },
        })
      },
    ),
    { seed: 7, numRuns: 250 },
  )
  expect(links).toBeGreaterThan(30)
})

test.each([
  ['appel', { isAccepted: true, meant: 'apple' }],
  ['stonw', { isAccepted: false, meant: 'stone' }],
  ['zqzqz', { isAccepted: false, meant: undefined }],
  ['apple', undefined],
  ['guano', undefined],
])('the answer %s is doubted only if it may be mistyped', (answer, doubt) => {
  expect(doubtAnswer(lexicon, answer)).toEqual(doubt)
})

test('a never-suggested word is counted but not shown, and no puzzle may depend on it', () => {
  const small = createLexicon({
    byCommonness: ['stone', 'stove'],
    tierOf: () => 1,
    neverSuggested: ['stove'],
  })
  const grid = gridOf('stone', '✓✓✓×✓')
  expect(runToEnd(solveGrid(small, grid)).rows).toEqual([{ count: 1, words: [], everyday: 0, hidden: 1 }])
  expect(runToEnd(appraiseGrid(small, grid))).toEqual({
    kind: 'unsolvable',
    obstacle: { kind: 'never-suggested' },
  })
})

test('the maker is told which row needs a rare word', () => {
  const small = createLexicon({
    byCommonness: ['stone', 'quick', 'stope'],
    tierOf: (word) => (word === 'stope' ? 5 : 1),
    neverSuggested: [],
  })
  expect(runToEnd(appraiseGrid(small, gridOf('stone', '××××× ✓✓✓×✓')))).toMatchObject({
    kind: 'rare',
    rows: [1],
  })
})

test('the same rows are harder under a stricter rule', () => {
  const [free, hard, strict] = RULES.map(
    (rule) =>
      runToEnd(appraiseGrid(lexicon, gridOf('stone', '××××× ×××↔↔ ××✓↔✓ ✓✓✓×✓', rule))).difficulty.effort,
  )
  expect(hard).toBeGreaterThan(free)
  expect(strict).toBeGreaterThan(hard)
})
