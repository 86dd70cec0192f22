import fc from 'fast-check'
import { startOf } from '../../src/core/days.ts'
import { newGuessRound, playGuess } from '../../src/core/guess-round.ts'
import { score } from '../../src/core/score.ts'
import { weekdayLevel } from '../../src/core/variant.ts'

/** 25 December 2026, puzzle 359. */
export const TODAY = 20_812
export const HOUR = 3_600_000
export const noon = (day) => startOf(day) + 12 * HOUR

export const MISSES = ['crane', 'moist', 'build', 'fudge', 'whelk', 'jumpy']

/** A Guess round with `words` played a second apart. */
export function guessRound(origin, words, at = noon(origin.day ?? TODAY), answer = 'apple', message = '') {
  return words.reduce(
    (round, word, index) => playGuess(round, word, at + 1000 * index, () => true).round,
    newGuessRound(origin, { answer, message }, 'free'),
  )
}

export const daily = (day) => ({ mode: 'daily', day })
export const wonDaily = (day, guesses = 3, at = noon(day)) =>
  guessRound(daily(day), [...MISSES.slice(0, guesses - 1), 'apple'], at)
export const lostDaily = (day, at = noon(day)) => guessRound(daily(day), MISSES, at)

/** A two-row Reverse round of `actions`, ten seconds apart. */
export function reverseRound(
  origin,
  actions,
  at = noon(origin.day ?? TODAY),
  rule = 'day' in origin ? weekdayLevel(origin.day) : 'free',
) {
  return {
    game: 'reverse',
    origin,
    puzzle: { answer: 'apple', rows: [score('alley', 'apple'), score('puppy', 'apple')], guesses: [] },
    rule,
    startedAt: at,
    moves: actions.map((action, index) => ({
      ...action,
      at: at + 10_000 * index,
      elapsed: 10_000 * (index + 1),
    })),
  }
}

export const FILLS = [
  { kind: 'fill', row: 0, word: 'alley' },
  { kind: 'fill', row: 1, word: 'puppy' },
]
export const HINT = { kind: 'hint', hint: { step: 'check', deadEnds: [] } }
export const HINTS = [
  HINT,
  { kind: 'hint', hint: { step: 'rare', deadEnds: [0] } },
  { kind: 'hint', hint: { step: 'letter', row: 1, position: 4, letter: 'y' } },
  { kind: 'hint', hint: { step: 'word', row: 1, word: 'puppy' } },
]
export const GIVE_UP = { kind: 'give-up', solution: ['alley', 'puppy'] }

// Few values each, so that ties and clashes are common.
const anyTime = fc.constantFrom(noon(TODAY), noon(TODAY) + 1, noon(TODAY + 3))

export const anyOrigin = fc.oneof(
  fc.record({ mode: fc.constantFrom('daily', 'archive'), day: fc.integer({ min: TODAY - 2, max: TODAY }) }),
  fc.record({ mode: fc.constant('practice'), id: fc.constantFrom('0mt1aaaaa0001', '0mt1aaaab0002') }),
  fc.record({ mode: fc.constant('custom'), code: fc.constantFrom('g1Abc', 'g1Abcd') }),
)

export const anyGuess = (origin) =>
  fc
    .tuple(
      fc.shuffledSubarray([...MISSES, 'apple'], { minLength: 1 }),
      anyTime,
      fc.oneof(
        fc.constant(''),
        fc.string({ unit: 'binary', maxLength: 20 }),
        fc.constant('} "fivefold-1-4-" >\n'),
      ),
    )
    .map(([words, at, message]) => guessRound(origin, words, at, 'apple', message))

export const anyReverse = (origin) =>
  fc
    .tuple(
      fc.array(fc.constantFrom(FILLS[0], ...HINTS, { kind: 'undo' }, { kind: 'clear', row: 0 }), {
        minLength: 1,
        maxLength: 4,
      }),
      fc.constantFrom([], FILLS, [GIVE_UP]),
      anyTime,
    )
    .map(([opening, ending, at]) => reverseRound(origin, [...opening, ...ending], at))

const anyLaterVariant = (origin) =>
  fc.constantFrom(
    guessRound(origin, ['mint', 'lamp'], noon(TODAY), 'lamp'),
    guessRound(origin, ['silver'], noon(TODAY), 'planet'),
    ...['free', 'hard', 'strict'].map((rule) => reverseRound(origin, FILLS, noon(TODAY), rule)),
  )

export const anyRound = anyOrigin.chain((origin) =>
  fc.oneof(anyGuess(origin), anyReverse(origin), anyLaterVariant(origin)),
)

export const baselineOf = (streak, enteredAt) => ({
  version: 1,
  enteredAt,
  played: 200,
  won: 190,
  streak,
  bestStreak: Math.max(streak, 2),
  distribution: [1, 9, 50, 80, 40, 10],
})

export const anyBaseline = fc.option(
  fc.tuple(fc.nat(3), anyTime).map(([streak, at]) => baselineOf(streak, at)),
  { nil: undefined },
)

export const SEEDED = { seed: 359, numRuns: 300 }
