import { signal } from '@preact/signals'
import fc from 'fast-check'
import { beforeEach, expect, test, vi } from 'vitest'
import { readList } from '../../../scripts/words/read.ts'
import { newReverseRound, takeHint } from '../../../src/core/reverse-play.ts'
import { fillingOf, reverseStatus } from '../../../src/core/reverse-round.ts'
import { RULES } from '../../../src/core/rules.ts'
import { score } from '../../../src/core/score.ts'
import { LESSONS, lessonRound } from '../../../src/games/reverse/lessons.ts'
import { startReversing } from '../../../src/games/reverse/reversing.ts'
import { forgetKept } from '../../../src/platform/kept.ts'
import { lexicon } from '../../../src/words/lexicon.ts'

// The way to recover from a missing file reads the browser's history as it loads.
vi.hoisted(() => vi.stubGlobal('history', {}))

const moment = { at: 1, elapsed: 1 }
const KEYS = { '!': 'enter', '<': 'backspace', ' ': 'space', '^': 'up', '{': 'left', '}': 'right' }
const roundOf = (answer, words, rule = 'free') =>
  newReverseRound(
    { mode: 'practice', id: 'a' },
    { answer, rows: words.map((word) => score(word, answer)), guesses: [] },
    rule,
  )

function play(first) {
  const round = signal(first)
  const commit = (next) => {
    round.value = next
  }
  const reversing = startReversing({ round, words: lexicon, commit }, () => moment)
  return {
    ...reversing,
    type: (keys) => [...keys].map((key) => reversing.press(KEYS[key] ?? key)),
    words: () => fillingOf(round.value),
    shown: () => reversing.rows.value.map((letters) => letters.map((letter) => letter || '_').join('')),
  }
}

beforeEach(() => forgetKept())

test('play starts on the tightest row and works up, with the missing letters or the whole word', () => {
  const game = play(roundOf('scent', ['fuzzy', 'shelf', 'spend']))
  expect(game.cursor.value).toEqual({ row: 2, position: 1 })
  game.type('pd!shelf!fuzzy!')
  expect(game.words()).toEqual(['fuzzy', 'shelf', 'spend'])
})

test.each(['thick', 'hick'])('after the hint "Try T first", typing %s plays THICK', (keys) => {
  const hint = { step: 'letter', row: 0, position: 0, letter: 't' }
  const game = play(takeHint(roundOf('apple', ['thick']), { hint, clears: [] }, moment))
  game.type(`${keys}!`)
  expect(game.words()).toEqual(['thick'])
})

test('a refused row stays on show, and the next letter starts it afresh', () => {
  const game = play(roundOf('scent', ['spend']))
  game.type('zz!')
  expect([game.topic.value.refusal, game.shown()]).toEqual([
    { kind: 'not-accepted', word: 'szenz' },
    ['_z__z'],
  ])
  game.type('p')
  expect([game.topic.value, game.shown()]).toEqual([undefined, ['_p___']])
})

test('a word typed over the given letters goes to the row that it fits, unless the player picked the row', () => {
  const game = play(roundOf('scent', ['fuzzy', 'daily', 'spend']))
  game.type('fuzzy!')
  expect([game.words(), game.shown()[2], game.topic.value.kind]).toEqual([
    ['fuzzy', undefined, undefined],
    '_____',
    'moved',
  ])
  game.pick({ row: 2, position: 0 })
  game.type('daily!')
  expect(game.topic.value.refusal.kind).toBe('wrong-clues')
})

test('the arrow keys pass over given letters', () => {
  const game = play(roundOf('scent', ['fuzzy', 'spend']))
  const after = (keys) => game.type(keys) && Object.values(game.cursor.value)
  expect(['}', '}', '{', '{', '^'].map(after)).toEqual([
    [1, 4],
    [1, 4],
    [1, 1],
    [1, 1],
    [0, 0],
  ])
})

test("whatever came before, a tap on a row's first tile, five letters and Enter fill that row", () => {
  const words = ['fuzzy', 'shelf', 'spend']
  const step = fc.oneof(
    fc.constantFrom(...'spendz!< ^{}'),
    fc.record({ row: fc.nat(2), position: fc.nat(4) }),
  )
  fc.assert(
    fc.property(
      fc.array(step, { maxLength: 40, size: 'max' }),
      fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
      (steps, order) => {
        forgetKept()
        const game = play(roundOf('scent', words))
        for (const next of steps) typeof next === 'string' ? game.type(next) : game.pick(next)
        for (const row of order) {
          if (reverseStatus(game.round.value) === 'won') break
          game.pick({ row, position: 0 })
          game.type(`${words[row]}!`)
          expect(game.words()[row]).toBe(words[row])
        }
      },
    ),
    { seed: 14, numRuns: 300 },
  )
})

test.each(RULES)(
  "the %s warm-up refuses each word that it invites for its rule's sake, and takes its examples",
  (rule) => {
    const { answer, steps } = LESSONS[rule]
    const game = play(lessonRound(rule))
    const refusals = []
    for (const [row, { example, task }] of [...steps.entries()].reverse()) {
      if (!task) continue
      expect(game.pickedRow.value).toBe(row)
      const invited = /\b(LUCKY|BREAD|make STORE)\b/.exec(task)?.[0].slice(-5).toLowerCase()
      if (invited) refusals.push(game.type(`${invited}!`) && game.topic.value.refusal.kind)
      game.type(`${example}!`)
    }
    expect(refusals).toEqual({ free: [], hard: ['clash', 'clash'], strict: ['clash'] }[rule])
    expect(reverseStatus(game.round.value)).toBe('won')
    expect(readList('teaching')).toContain(answer)
  },
)
