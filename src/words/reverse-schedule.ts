import { answerPlaces, grids } from 'virtual:words/reverse-schedules'
import { cycleIndex, type Day } from '../core/days.ts'
import { cluesOfNumber, type RuledPuzzle } from '../core/reverse-code.ts'
import { RULES, type Rule } from '../core/rules.ts'
import { weekdayLevel } from '../core/variant.ts'
import type { Word } from '../core/word.ts'
import { acceptedAt } from './accepted.ts'
import { unpackPlace } from './unpack.ts'

const gridTexts = grids.split(' ')

const entryOf = (day: Day, rule: Rule): number => cycleIndex(day) * RULES.length + RULES.indexOf(rule)

const answerAt = (entry: number): Word => acceptedAt(unpackPlace(answerPlaces, entry))

/** That day's Reverse at one level. The schedules repeat for ever. */
export function reverseDaily(day: Day, rule: Rule = weekdayLevel(day)): RuledPuzzle {
  const entry = entryOf(day, rule)
  const rows = [...(gridTexts[entry] ?? '')].map((row) => cluesOfNumber(row.charCodeAt(0) % 256))
  return { puzzle: { answer: answerAt(entry), rows, guesses: [] }, rule }
}

/** The answers of that day's three puzzles. */
export function reverseAnswers(day: Day): Word[] {
  return RULES.map((rule) => answerAt(entryOf(day, rule)))
}
