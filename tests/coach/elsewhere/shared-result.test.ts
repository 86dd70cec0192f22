import { expect, test } from 'vitest'
import { conflictsOf } from '../../../src/coach/elsewhere/conflicts.ts'
import { sharedResultIn } from '../../../src/coach/elsewhere/shared-result.ts'
import { readGridRound } from '../../../src/coach/elsewhere/typed-round.ts'
import { emptyGroup } from '../../../src/core/league/group.ts'
import { readPlayedCode } from '../../../src/core/played-round.ts'

const round = readPlayedCode('free-crane-moist-razor')
const grid = round.rows.map(({ clues }) => clues)
const SQUARES = '⬛🟨🟨⬛⬛\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩'

test('a share text gives its grid, its rule and its Wordle, and any words beside its rows', () => {
  expect(sharedResultIn(`Wordle 2,015 3/6*\n\n${SQUARES}`)).toEqual({
    kind: 'result',
    grid,
    guesses: '',
    rule: 'hard',
    wordle: 2015,
  })
  expect(sharedResultIn(SQUARES)).toMatchObject({ grid, wordle: undefined })
  expect(
    sharedResultIn(`Fivefold 359 3/6\n${SQUARES}\nhttps://example.org/#/guess/2026-12-25`),
  ).toMatchObject({ grid, guesses: '', wordle: undefined })
  expect(
    sharedResultIn('Wordle 2,015 3/6\n⬛🟨🟨⬛⬛ CRANE\n⬛🟨⬛⬛⬛ MOIST\n🟩🟩🟩🟩🟩 RAZOR'),
  ).toMatchObject({ guesses: 'CRANE MOIST RAZOR' })
})

test('typed words are no share text, and a heading is never taken for a guess', () => {
  for (const typed of ['', 'crane moist razor', 'wordle planet', '⬛🟨🟨⬛⬛ crane\n🟩🟩🟩🟩🟩 razor'])
    expect(sharedResultIn(typed), typed).toBeUndefined()
  expect(sharedResultIn('Wordle 2,015 3/6')).toEqual({ kind: 'no-grid' })
  expect(sharedResultIn(`Wordle 2,015 3/6\n${SQUARES}\n\nWordle 2,016 3/6\n${SQUARES}`)).toEqual({
    kind: 'several',
  })
})

test('each word must earn its row of a pasted grid, and the answer may stand for the last', () => {
  const read = (guesses, answer = '') => readGridRound({ guesses, answer, rule: 'free' }, grid)
  expect([read('crane moist razor'), read('crane moist', 'razor')]).toEqual([round, round])
  expect(read('crane moist').message).toMatch(/three rows.*two words/)
  expect(read('crane fuzzy razor').message).toMatch(/^FUZZY.*row 2/)
})

test('a day is queried where it has another kept game, another answer, or another result of the player', () => {
  const choices = Object.entries({
    name: 'Home',
    me: 'Ada',
    'answer/wordle/1': 'apple',
    'answer/wordle/3': 'razor',
  })
  const entries = [2, 3].map((number) => ({ number, rule: 'free', guesses: number, grid: '' }))
  const group = {
    ...emptyGroup('a'),
    sheets: [{ sender: 'Ada', game: 'wordle', entries }],
    choices: choices.map(([topic, value]) => ({ topic, value, at: 0 })),
  }
  const other = readPlayedCode('free-apple')
  const kept = [
    { number: 3, round: { ...round, rule: 'hard' } },
    { number: 4, round: other },
  ]
  const kindsOn = (number, editedFrom) =>
    conflictsOf({ number, round }, { kept, groups: [group], editedFrom }).map(({ kind }) => kind)
  expect([1, 2, 3, 4].map((number) => kindsOn(number))).toEqual([
    ['group-answer'],
    ['group-result'],
    [],
    ['kept-game'],
  ])
  expect(kindsOn(4, other)).toEqual([])
})

test("a remark or an unknown game's name over a grid is never taken for a win in one", () => {
  for (const above of ['Phew!', 'Wordle', 'Wordly #55', 'Wordly 55 3/6', 'So close today'])
    expect(sharedResultIn(`${above}\n${SQUARES}`), above).toMatchObject({ grid, guesses: '' })
  expect(sharedResultIn(`crane moist razor\n${SQUARES}`)).toBeUndefined()
})
