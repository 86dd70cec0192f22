import { planDay } from '../../../src/core/day/plan.ts'
import { dayAt } from '../../../src/core/days.ts'
import { inLanguage } from '../../../src/core/language/language.ts'
import { traitsOf } from '../../../src/core/variant.ts'
import { countStreak } from '../../../src/history/stats.ts'
import { daily, FILLS, noon, reverseRound, TODAY } from '../../history/rounds.fixture.ts'

const wordsOf = (length) =>
  Array.from({ length: 8 }, (_, start) => 'abcdefghijklmnopqrstuvwxyz'.slice(start, start + length))

/** A won Daily of any variant. */
export function won(variant, day, at = noon(day)) {
  const { game, language, length, level, boards = 1 } = traitsOf(variant)
  const answers = wordsOf(length).slice(0, boards)
  const round =
    game === 'reverse'
      ? reverseRound(daily(day), FILLS, at, level)
      : {
          game,
          origin: daily(day),
          puzzle: game === 'boards' ? { answers } : { answer: answers[0], message: '' },
          rule: 'free',
          startedAt: at,
          moves: answers.map((word) => ({ kind: 'guess', word, at })),
        }
  return { ...round, puzzle: { ...inLanguage(language), ...round.puzzle } }
}

/** Each variant, won on each date from `first` to `last` days ago. */
export const run = (variants, first, last) =>
  variants.flatMap((variant) =>
    Array.from({ length: first - last + 1 }, (_, index) => won(variant, TODAY - first + index)),
  )

export function planOf(rounds, { now = noon(TODAY), baseline, ...facts } = {}) {
  const streakOf = (_, dailies, at) => countStreak(dailies, baseline, at)
  return planDay({
    now,
    today: dayAt(now),
    rounds,
    language: 'en',
    pinned: [],
    dropped: {},
    streakOf,
    ...facts,
  })
}
