import type { VNode } from 'preact'
import { type Day, dayAt, weekday } from '../../core/days.ts'
import { type Round, statusOf } from '../../core/round.ts'
import { lastPlayedAt } from '../../history/stats.ts'
import { longDate, shortDate } from '../../ui/dates.ts'
import { counted } from '../../ui/wording.ts'

const WEEKS = 5

/** The calendar of rounds that belong to no date: how many of those finished on each recent day were won. */
export function Activity({ rounds, today }: { rounds: readonly Round[]; today: Day }): VNode {
  const first = today - weekday(today) - 7 * (WEEKS - 1)
  const days = Array.from({ length: today - first + 1 }, (_, index) => ({
    day: first + index,
    played: 0,
    won: 0,
  }))
  for (const round of rounds) {
    const tally = days[dayAt(lastPlayedAt(round)) - first]
    const status = tally && statusOf(round)
    if (!tally || status === 'playing') continue
    tally.played++
    if (status === 'won') tally.won++
  }
  return (
    <div class="calendar">
      <p class="quiet small">Rounds won, of those finished each day since {shortDate(first)}.</p>
      <ol class="calendar-days stats-activity">
        {days.map(({ day, played, won }) => (
          <li
            key={day}
            class="calendar-day"
            data-state={played > 0 ? (won > 0 ? 'correct' : 'absent') : undefined}
          >
            <span aria-hidden="true">{Number.parseInt(shortDate(day), 10)}</span>
            {played > 0 && <small data-mark={`${won}/${played}`} aria-hidden="true" />}
            <span class="unseen">
              {longDate(day)}: {played > 0 ? `won ${won} of ${counted(played, 'round')}` : 'none'}
            </span>
          </li>
        ))}
      </ol>
    </div>
  )
}
