import { cycleIndex, dayAt, startOf, type Time } from '../../src/core/days.ts'
import type { GuessRound } from '../../src/core/guess-round.ts'
import { pick, seededRandom } from '../../src/core/random.ts'
import type { Word } from '../../src/core/word.ts'
import { ENGLISH_FIVE } from '../../src/core/word-pack.ts'
import { backupText } from '../../src/history/backup/file.ts'
import { readList } from '../words/read.ts'

/** A backup of the `count` Dailies up to yesterday, each won in two to six guesses. */
export function pastDailies(count: number, now: Time): string {
  const schedule = readList('guess-schedule', ENGLISH_FIVE) as Word[]
  const random = seededRandom(count)
  const rounds = Array.from({ length: count }, (_, index): GuessRound => {
    const day = dayAt(now) - count + index
    const answer = schedule[cycleIndex(day)] as Word
    const misses = Array.from({ length: 1 + Math.floor(random() * 5) }, () => pick(schedule, random) as Word)
    const startedAt = startOf(day) + Math.floor(random() * 80_000_000)
    const moves = [...new Set(misses.filter((word) => word !== answer)), answer].map((word, row) => ({
      kind: 'guess' as const,
      word,
      at: startedAt + Math.floor((row + (row && random())) * 30_000),
    }))
    return {
      game: 'guess',
      origin: { mode: 'daily', day },
      puzzle: { answer, message: '' },
      rule: 'free',
      startedAt,
      moves,
    }
  })
  return backupText({ exportedAt: now, settings: {}, baseline: undefined, rounds, unread: [] })
}
