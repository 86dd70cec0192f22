import { seededRandom, shuffled } from '../../src/core/random.ts'
import { positionsOf, type Word } from '../../src/core/word.ts'

const SEED = 20_260_101

/** At five letters: three in the same places, or four different letters in common. */
export function areNearTwins(one: Word, other: Word): boolean {
  const inPlace = positionsOf(one).filter((position) => one[position] === other[position])
  const shared = [...new Set(one)].filter((letter) => other.includes(letter))
  return inPlace.length >= one.length - 2 || shared.length >= one.length - 1
}

/** Between two days of a cycle, the shorter way round. */
export function daysApart(one: number, other: number, cycle: number): number {
  const gap = Math.abs(one - other)
  return Math.min(gap, cycle - gap)
}

/** One cycle of distinct answers, with no near-twins on neighbouring days, the last and the first included. */
export function drawSchedule(answers: readonly Word[], days: number): Word[] {
  const waiting = shuffled(answers, seededRandom(SEED))
  const schedule: Word[] = []
  while (schedule.length < days) {
    const neighbours = [schedule.at(-1), schedule.length === days - 1 ? schedule[0] : undefined]
    const next = waiting.findIndex((word) => !neighbours.some((other) => other && areNearTwins(word, other)))
    if (next < 0) throw new Error(`${answers.length} answers are too few for a schedule of ${days} days.`)
    schedule.push(...waiting.splice(next, 1))
  }
  return schedule
}
