import { schedulePlaces } from 'virtual:words/guess-schedule'
import { cycleIndex, type Day } from '../core/days.ts'
import type { Word } from '../core/word.ts'
import { acceptedAt } from './accepted.ts'
import { unpackPlace } from './unpack.ts'

/** The answer of that day's Guess. The schedule repeats for ever. */
export function guessAnswer(day: Day): Word {
  return acceptedAt(unpackPlace(schedulePlaces, cycleIndex(day)))
}
