import { cycleIndex, type Day } from '../core/days.ts'
import type { RuledPuzzle } from '../core/reverse-code.ts'
import { CLUES } from '../core/score.ts'
import { weekdayLevel } from '../core/variant.ts'
import { isWord } from '../core/word.ts'
import schedule from './data/reverse-schedule.txt?raw'

/** A line is an answer and its rows, with each clue as its place in `CLUES`. */
const lines = schedule.split(/\r?\n/)

/** That day's Reverse. The schedule repeats for ever. */
export function reverseDaily(day: Day): RuledPuzzle {
  const [answer, ...rows] = lines[cycleIndex(day)]?.split(' ') ?? []
  if (!isWord(answer)) throw new RangeError(`The Reverse schedule has no puzzle for day ${day}.`)
  const clues = rows.map((digits) => [...digits].map((digit) => CLUES[Number(digit)] ?? 'absent'))
  return { puzzle: { answer, rows: clues, guesses: [] }, rule: weekdayLevel(day) }
}
