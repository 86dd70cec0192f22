import { expect, test } from 'vitest'
import { habitsOf } from '../../../src/coach/trends/habits.ts'
import { fitting } from '../../../src/core/groups.ts'
import { playedWith } from '../../../src/core/played-round.ts'
import { pick, seededRandom } from '../../../src/core/random.ts'
import { scoredRow } from '../../../src/core/score.ts'
import { Allowance } from '../../../src/solver/guess/allowance.ts'
import { coachRound } from '../../../src/solver/guess/coach.ts'
import { Engine } from '../../../src/solver/guess/engine.ts'
import openerCosts from '../../../src/solver/guess/opener-costs.json'
import { Openers } from '../../../src/solver/guess/openers.ts'
import { runToEnd } from '../../../src/solver/search.ts'
import { lexicon } from '../coaching.ts'

const openers = new Openers(lexicon, openerCosts['en/5'].costs)
const engine = new Engine({ answers: lexicon.likely, guesses: lexicon.everyday, rule: 'free' })
const enginesGuess = (rows) => runToEnd(engine.best(engine.positionAfter(rows), 8)).word
const tilesOf = (rows, clue) =>
  rows.flatMap(({ word, clues }) =>
    clues.flatMap((one, place) => (one === clue ? [{ letter: word[place], place }] : [])),
  )

/** Each gives the words that its habit would play after these rows, if it has the occasion. */
const HABITS = {
  'ruled-out-place': (rows) => {
    const [tile] = tilesOf(rows, 'present')
    return tile && rows.length === 1
      ? lexicon.everyday.filter((word) => word[tile.place] === tile.letter)
      : []
  },
  'found-letter': (rows) => {
    const [tile] = [...tilesOf(rows, 'correct'), ...tilesOf(rows, 'present')]
    return tile && rows.length === 2 ? lexicon.everyday.filter((word) => !word.includes(tile.letter)) : []
  },
  family: (rows) => {
    const left = fitting(lexicon.likely, rows)
    const differsOnce = (a, b) => [...a].filter((letter, place) => letter !== b[place]).length <= 1
    return left.filter(
      (word) => left.filter((other) => differsOnce(word, other)).length >= Math.max(3, left.length / 2),
    )
  },
}

/** A player who opens with SLATE, follows the habit where it applies, and otherwise plays `usually`. */
function historyOf(answers, habit, usually, random) {
  return answers.map((answer) => {
    const rows = [scoredRow('slate', answer)]
    while (rows.length < 6 && rows.at(-1).word !== answer) {
      const tempting = habit(rows).filter((word) => !rows.some((row) => row.word === word))
      rows.push(scoredRow(pick(tempting, random) ?? usually(rows), answer))
    }
    const round = playedWith(
      'free',
      answer,
      rows.map(({ word }) => word),
    )
    return { round, summary: runToEnd(coachRound(lexicon, openers, round, new Allowance(3))).summary }
  })
}

const someAnswers = (count, random) => Array.from({ length: count }, () => pick(lexicon.answers, random))

test.each(['ruled-out-place', 'found-letter'])(
  'a player with the habit %s has it named first, among ordinary faults',
  (habit) => {
    const random = seededRandom(3)
    const anyThatFits = (rows) => pick(fitting(lexicon.likely, rows), random)
    const [first] = habitsOf(historyOf(someAnswers(20, random), HABITS[habit], anyThatFits, random))
    expect(first.habit).toBe(habit)
    const { round, lapse } = first.example
    expect(fitting(lexicon.likely, round.rows.slice(0, lapse.row)).length).toBeGreaterThan(1)
  },
)

test('a player who guesses through families such as _IGHT has that named first', () => {
  const random = seededRandom(3)
  const answers = [...someAnswers(14, random), 'fight', 'shave', 'watch', 'wound', 'state', 'silly']
  expect(habitsOf(historyOf(answers, HABITS.family, enginesGuess, random))[0].habit).toBe('family')
})

test('one who plays as the engine does is told of no habit, and too few rounds tell nothing', () => {
  const random = seededRandom(3)
  const history = historyOf(someAnswers(20, random), () => [], enginesGuess, random)
  expect(habitsOf(history)).toEqual([])
  expect(habitsOf(history.slice(0, 4))).toBeUndefined()
})
