import type { Day } from '../../core/days.ts'
import { dates } from './dates.ts'

export const archive = {
  title: 'Archive',
  wrongClockTitle: 'Check your clock',
  wrongClock: (today: Day) => `This device says it is ${dates.long(today)}, before the first puzzle.`,
  streaks: (statsHref: string) => (
    <>
      A puzzle counts for your streak for two days after it comes out. Older ones have{' '}
      <a href={statsHref}>stats</a> of their own.
    </>
  ),
  calendar: {
    month: 'Month',
    previous: 'Previous month',
    next: 'Next month',
    /** A column's heading: "Mo". */
    weekday: (day: Day) => dates.weekday(day).slice(0, 2),
    /** `result` is such as "won in 4". */
    day: (day: Day, puzzle: number, result = 'not played') =>
      `${dates.long(day)}, puzzle ${puzzle}, ${result}`,
  },
}
