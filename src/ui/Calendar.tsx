import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { type Day, dayAt, FIRST_DAY, puzzleNumber, startOf, weekday } from '../core/days.ts'
import type { Status } from '../core/origin.ts'
import { text } from '../text/text.ts'
import { Icon } from './Icon.tsx'
import './Calendar.css'

export interface CalendarResult {
  readonly status: Status
  /** A few characters under the date, such as "4/6". */
  readonly mark: string
  /** The same in words, such as "won in 4". */
  readonly text: string
}

interface Props {
  readonly today: Day
  readonly resultOf: (day: Day) => CalendarResult | undefined
  readonly hrefOf: (day: Day) => string
  /** A day of the month to open on. */
  readonly opensOn?: Day
  readonly onTurn?: (firstOfMonth: Day) => void
}

function monthStart(day: Day, monthsLater = 0): Day {
  const date = new Date(startOf(day))
  return dayAt(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsLater))
}

/** One month of puzzles at a time, from puzzle 1 to today. */
export function Calendar({ today, resultOf, hrefOf, opensOn = today, onTurn }: Props): VNode {
  const { calendar } = text.archive
  const [first, setFirst] = useState(monthStart(Math.max(FIRST_DAY, Math.min(opensOn, today))))
  const next = monthStart(first, 1)
  const turnTo = (day: Day): void => {
    setFirst(day)
    onTurn?.(day)
  }
  const months: Day[] = []
  for (let month = FIRST_DAY; month <= Math.max(today, FIRST_DAY); month = monthStart(month, 1))
    months.unshift(month)

  return (
    <div class="calendar">
      <div class="calendar-head">
        <button
          type="button"
          class="button"
          aria-label={calendar.previous}
          disabled={first <= FIRST_DAY}
          onClick={() => turnTo(monthStart(first, -1))}
        >
          <Icon path="m15 5-7 7 7 7" />
        </button>
        <select
          aria-label={calendar.month}
          value={first}
          onChange={(event) => turnTo(Number(event.currentTarget.value))}
        >
          {months.map((month) => (
            <option key={month} value={month}>
              {text.dates.monthAndYear(month)}
            </option>
          ))}
        </select>
        <button
          type="button"
          class="button"
          aria-label={calendar.next}
          disabled={next > today}
          onClick={() => turnTo(next)}
        >
          <Icon path="m9 5 7 7-7 7" />
        </button>
      </div>
      <Weekdays />
      <ol class="bare-list calendar-days" style={`--first-column:${weekday(first) + 1}`}>
        {Array.from({ length: next - first }, (_, index) => {
          const day = first + index
          const result = day <= today ? resultOf(day) : undefined
          return (
            <li key={day}>
              {day > today ? (
                <span class="calendar-day quiet">{index + 1}</span>
              ) : (
                <a
                  class="calendar-day"
                  href={hrefOf(day)}
                  data-result={result?.status}
                  aria-current={day === today ? 'date' : undefined}
                  aria-label={calendar.day(day, puzzleNumber(day), result?.text)}
                >
                  {index + 1}
                  {result && <small data-mark={result.mark} />}
                </a>
              )}
            </li>
          )
        })}
      </ol>
    </div>
  )
}

/** The headings of a calendar's columns. Each date is read out in full, so a screen reader skips them. */
export function Weekdays(): VNode {
  return (
    <div class="calendar-weekdays" aria-hidden="true">
      {Array.from({ length: 7 }, (_, column) => (
        <span key={column}>{text.archive.calendar.weekday(FIRST_DAY - weekday(FIRST_DAY) + column)}</span>
      ))}
    </div>
  )
}
