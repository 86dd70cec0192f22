import { CYCLE_LENGTH, FIRST_DAY } from '../../src/core/days.ts'
import { numberOfClues } from '../../src/core/reverse-code.ts'
import type { ReversePuzzle } from '../../src/core/reverse-round.ts'
import { RULES } from '../../src/core/rules.ts'
import { weekdayLevel } from '../../src/core/variant.ts'
import { packPlaces } from '../words/pack.ts'
import { readList } from '../words/read.ts'
import { readSchedule } from './lines.ts'

/** Every date's three puzzles in the order of `RULES`, as src/words/reverse-schedule.ts reads them. */
export function packReverseSchedules(): Record<string, string> {
  const [weekdays, others] = [readSchedule('reverse-schedule'), readSchedule('reverse-other-levels')]
  if (weekdays.length !== CYCLE_LENGTH || others.length !== 2 * CYCLE_LENGTH)
    throw new Error(`The Reverse schedules must hold three puzzles for each of ${CYCLE_LENGTH} dates.`)
  const puzzles = weekdays.flatMap((puzzle, index): ReversePuzzle[] =>
    others
      .slice(2 * index, 2 * index + 2)
      .toSpliced(RULES.indexOf(weekdayLevel(FIRST_DAY + index)), 0, puzzle),
  )
  const answers = puzzles.map(({ answer }) => answer)
  const grids = puzzles.map(({ rows }) =>
    String.fromCharCode(...rows.map((clues) => 256 + numberOfClues(clues))),
  )
  return { answerPlaces: packPlaces(answers, readList('accepted')), grids: grids.join(' ') }
}
