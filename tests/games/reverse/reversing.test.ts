import { signal } from '@preact/signals'
import fc from 'fast-check'
import { beforeEach, expect, test, vi } from 'vitest'
import { readList } from '../../../scripts/words/read.ts'
import { languageTraits } from '../../../src/core/language/language.ts'
import { newReverseRound, takeHint } from '../../../src/core/reverse-play.ts'
import { fillingOf, reverseStatus } from '../../../src/core/reverse-round.ts'
import { RULES } from '../../../src/core/rules.ts'
import { score } from '../../../src/core/score.ts'
import { ENGLISH_FIVE } from '../../../src/core/word-pack.ts'
import { lessonRound, lessonTasks } from '../../../src/games/reverse/lessons.ts'
import { startReversing } from '../../../src/games/reverse/reversing.ts'
import { forgetKept, keep } from '../../../src/platform/kept.ts'
import { draftName } from '../../../src/play/session.ts'
import { lexicon } from '../../../src/words/lexicon.ts'
import { english } from '../../words/english.ts'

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
  const reversing = startReversing({ round, words: english, commit }, () => moment)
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

test("a word begun in the screen reader's field is not swallowed by one that was too short", () => {
  const game = play(roundOf('scent', ['fuzzy']))
  game.type('dai!')
  game.startWord()
  game.type('fuzzy!')
  expect(game.words()).toEqual(['fuzzy'])
})

const restart = (game) => play(game.round.value)

test('DOLL, a restart and Y play DOLLY', () => {
  const before = play(roundOf('dowry', ['dolly']))
  before.type('doll')
  const game = restart(before)
  game.type('y!')
  expect(game.words()).toEqual(['dolly'])
})

test('a half-typed row goes on where it stopped when the cursor comes back to it', () => {
  const game = play(roundOf('dowry', ['match', 'dolly']))
  game.type('doll^match!y!')
  expect(game.words()).toEqual(['match', 'dolly'])
})

test.each(['plain!<<<ate', 'plain!<<te', 'pin!<<te', 'pin!<<ate', 'pin!<<late'])(
  'on _LA__, what Backspace leaves of a refused word is kept: %s plays PLATE',
  (keys) => {
    const game = play(roundOf('flair', ['plate']))
    game.type(`${keys}!`)
    expect(game.words()).toEqual(['plate'])
  },
)

const anyOf = (words) => fc.nat(words.length - 1).map((index) => words[index])

test('what was typed and kept is what is played, through any restart or Backspace', () => {
  const alike = (word, at) => lexicon.accepted.filter((other) => other !== word && other[at] === word[at])
  const puzzles = fc.tuple(anyOf(lexicon.everyday), fc.nat(4), fc.nat(4)).chain(([word, at, also]) => {
    const close = alike(word, at).filter((other) => other[also] === word[also])
    return fc.record({ word: fc.constant(word), answer: anyOf(close.length > 0 ? close : alike(word, at)) })
  })
  const slips = fc.record({
    right: fc.nat(4),
    wrong: fc.stringMatching(/^[aelqst]{5}$/),
    count: fc.nat(5),
    isEntered: fc.boolean(),
  })
  const restarts = fc.array(fc.boolean(), { minLength: 30, maxLength: 30 })
  fc.assert(
    fc.property(puzzles, slips, fc.boolean(), restarts, ({ word, answer }, slip, skipsGiven, restartsAt) => {
      forgetKept()
      const toType = (text, from, to) =>
        [...text]
          .filter((_, at) => at >= from && at < to && !(skipsGiven && word[at] === answer[at]))
          .join('')
      // The start of the word, a slip that may be refused, Backspace for each key of the slip, and the rest.
      const slipped = word.slice(0, slip.right) + slip.wrong.slice(slip.right)
      const wrong = toType(slipped, slip.right, slip.isEntered ? 5 : slip.count)
      const entry = [...slipped].map((letter, at) =>
        skipsGiven && word[at] === answer[at] ? word[at] : letter,
      )
      fc.pre(!slip.isEntered || score(entry.join(''), answer).join() !== score(word, answer).join())
      const keys = `${toType(word, 0, slip.right)}${wrong}${slip.isEntered ? '!' : ''}${'<'.repeat(wrong.length)}${toType(word, slip.right, 5)}!`
      let game = play(roundOf(answer, [word]))
      for (const [index, key] of [...keys].entries()) {
        if (restartsAt[index]) game = restart(game)
        game.type(key)
      }
      expect(game.words(), `${keys} against ${answer}`).toEqual([word])
    }),
    { seed: 18, numRuns: 500 },
  )
})

const anyStep = fc.oneof(
  fc.constantFrom(...'spendz!< ^{}'),
  fc.record({ row: fc.nat(2), position: fc.nat(4) }),
)

test('a restart at any moment changes neither the letters, the cursor, nor what the next keys do', () => {
  const seen = (steps, restarts) => {
    forgetKept()
    let game = play(roundOf('scent', ['fuzzy', 'shelf', 'spend']))
    return steps.map((next) => {
      typeof next === 'string' ? game.type(next) : game.pick(next)
      if (restarts) game = restart(game)
      return [game.shown(), game.cursor.value, game.words()]
    })
  }
  const steps = fc.array(fc.oneof({ arbitrary: anyStep, weight: 9 }, fc.constant('fuzzy!')), {
    maxLength: 30,
    size: 'max',
  })
  fc.assert(
    fc.property(steps, (taken) => void expect(seen(taken, true)).toEqual(seen(taken, false))),
    { seed: 18, numRuns: 200 },
  )
})

test('half-typed rows that an earlier release kept are taken up', () => {
  const round = roundOf('scent', ['fuzzy', 'shelf', 'spend'])
  keep(draftName(round), 'fu...0 sh...0')
  const game = play(round)
  game.type('elf!')
  expect([game.shown()[0], game.words()[1]]).toEqual(['fu___', 'shelf'])
})

test('a hinted letter goes while another row has spent it, and comes back on Undo', () => {
  const hint = { step: 'letter', row: 0, position: 0, letter: 'r' }
  const game = play(
    takeHint(roundOf('stone', ['child', 'wrote', 'stove'], 'strict'), { hint, clears: [] }, moment),
  )
  game.type('r!')
  expect([game.words()[2], game.givens.value[0][0]]).toEqual(['store', ''])
  game.undo()
  expect(game.givens.value[0][0]).toBe('r')
})

test("whatever came before, a tap on a row's first tile, five letters and Enter fill that row", () => {
  const words = ['fuzzy', 'shelf', 'spend']
  fc.assert(
    fc.property(
      fc.array(anyStep, { maxLength: 40, size: 'max' }),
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
    const { answer, rows, refusedAbove, refusedBelow } = languageTraits('en').warmUps[rule]
    const game = play(lessonRound('en', rule))
    const refusals = []
    for (const [row, task] of [...lessonTasks('en', rule).entries()].reverse()) {
      if (!task) continue
      expect(game.pickedRow.value).toBe(row)
      const invited = [refusedAbove, undefined, refusedBelow][row]
      if (invited) {
        expect(task).toContain(invited.toUpperCase())
        refusals.push(game.type(`${invited}!`) && game.topic.value.refusal.kind)
      }
      game.type(`${rows[row]}!`)
    }
    expect(refusals).toEqual({ free: [], hard: ['clash', 'clash'], strict: ['clash'] }[rule])
    expect(reverseStatus(game.round.value)).toBe('won')
    expect(readList('teaching', ENGLISH_FIVE)).toContain(answer)
  },
)

test("a warm-up's tasks name the letters that its own words find and spend", () => {
  expect(lessonTasks('en', 'free')[1]).toContain('HOUSE from another place: H, U, S or E. FUNNY')
  expect(lessonTasks('en', 'hard')[2]).toContain('STORE found T, so every row below it must use T.')
  expect(lessonTasks('en', 'strict')[2]).toContain('WROTE has spent W and R. Type R to make STORE')
})
