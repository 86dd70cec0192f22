import { expect, test } from 'vitest'
import { deckOfSize } from '../../src/core/boards-deal.ts'
import {
  boardsOf,
  boardsStatus,
  guessesAllowed,
  newBoardsRound,
  playBoards,
} from '../../src/core/boards-round.ts'
import { boardsShareText } from '../../src/core/boards-share-text.ts'
import { FIRST_DAY } from '../../src/core/days.ts'
import { nextAnswers } from '../../src/core/practice.ts'
import { seededRandom } from '../../src/core/random.ts'

const EIGHT = 'crane moist bulky fjord whelp gawky vixen plumb'.split(' ')
const MISSES = 'about above abuse actor acute admit'.split(' ')

function played(count: number, guesses: string[], mode = 'daily') {
  const start = newBoardsRound({ mode, day: FIRST_DAY + 358 }, { answers: EIGHT.slice(0, count) })
  return guesses.reduce((round, word, at) => playBoards(round, word, 100 + at, () => true).round, start)
}

test('two, four and eight boards have 7, 9 and 13 guesses', () => {
  expect([2, 4, 8].map(guessesAllowed)).toEqual([7, 9, 13])
})

test('a guess is scored on every board until that board is solved', () => {
  const round = played(2, ['about', 'moist', 'above'])
  expect(boardsOf(round).map(({ rows, status }) => [rows.map((row) => row.word).join(), status])).toEqual([
    ['about,moist,above', 'playing'],
    ['about,moist', 'won'],
  ])
  expect(boardsOf(round)[0].rows[0].clues).toEqual(['present', 'absent', 'absent', 'absent', 'absent'])
  expect(round.startedAt).toBe(100)
})

test('the last guess can still win, and after it nothing is played', () => {
  expect(boardsStatus(played(2, [...MISSES.slice(1), 'moist', 'crane']))).toBe('won')
  const lost = played(2, [...MISSES, 'moist'])
  expect(boardsStatus(lost)).toBe('lost')
  expect(boardsOf(lost).map((board) => board.status)).toEqual(['lost', 'won'])
  expect(playBoards(lost, 'crane', 200, () => true).round).toBe(lost)
})

test('a short, unknown or repeated word is refused, and an answer never is', () => {
  const round = played(4, ['about', 'moist'])
  const refusal = (entry: string) => playBoards(round, entry, 200, (word) => word === 'about').refusal
  expect(refusal('cran')).toEqual({ kind: 'incomplete' })
  expect(refusal('zzzzz')).toEqual({ kind: 'not-accepted', word: 'zzzzz' })
  expect(refusal('moist')).toEqual({ kind: 'repeated-word', word: 'moist', row: 1 })
  expect(refusal('fjord')).toBeUndefined()
})

test('the share text names the guess that solved each board, in a few short lines', () => {
  expect(boardsShareText(played(4, ['about', 'fjord', 'crane', 'moist', 'bulky']), 'light', 'link')).toBe(
    'Fivefold 4 boards 359 5/9\n\n3️⃣ 4️⃣\n5️⃣ 2️⃣\n\nlink',
  )
  const lost = played(8, [...MISSES, ...EIGHT.slice(1)], 'archive')
  const text = boardsShareText(lost, 'dark', 'link')
  expect(text).toBe('Fivefold 8 boards 359 X/13 (archive)\n\n🟥🟥 0️⃣7️⃣\n0️⃣8️⃣ 0️⃣9️⃣\n1️⃣0️⃣ 1️⃣1️⃣\n1️⃣2️⃣ 1️⃣3️⃣\n\nlink')
  expect(boardsShareText(lost, 'words', 'link')).toContain('Board 1: not solved.\nBoard 2: guess 7.')
})

test('Practice deals different answers, the least played first', () => {
  const dealt = nextAnswers(EIGHT.slice(0, 5), EIGHT.slice(0, 2), 4, seededRandom(1))
  expect(dealt.slice(0, 3).sort()).toEqual(EIGHT.slice(2, 5).sort())
  expect(EIGHT.slice(0, 2)).toContain(dealt[3])
})

test('a swap trades two cards of a deck, and a place past its end names a card that stands in', () => {
  const plain = deckOfSize(28, 0, [])
  expect(deckOfSize(28, 0, [0, 5])).toEqual(plain.with(0, plain[5]).with(5, plain[0]))
  expect(deckOfSize(28, 0, [3, 28 + plain[9]])).toEqual(plain.with(3, plain[9]))
})
