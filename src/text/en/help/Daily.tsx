import type { VNode } from 'preact'
import { closingTime, type Day, FIRST_DAY, puzzleNumber } from '../../../core/days.ts'
import { archiveHref, dailyHref, HOME, lastLevel, pageHref, practiceHref } from '../../../pages/help/parts.ts'
import { dates } from '../dates.ts'

export function Daily({ today: day }: { today: Day }): VNode {
  const closing = new Date(closingTime(day)).toLocaleDateString('en', { weekday: 'long' })
  return (
    <>
      {day >= FIRST_DAY && (
        <section class="card stack">
          <h2>No. {puzzleNumber(day)}</h2>
          <p>
            Today's puzzle is the one of {dates.long(day)}. It counts for your streak until {closing} at{' '}
            <b>{dates.time(closingTime(day))}</b>, your time.
          </p>
          <div class="actions">
            <a class="button primary" href={HOME}>
              Play Guess
            </a>
            <a class="button" href={dailyHref(lastLevel())}>
              Play Reverse
            </a>
          </div>
        </section>
      )}
      <p>
        Each game has one Daily, the same all over the world. It comes out at midnight UTC, which in the
        Americas is the afternoon or evening before. There, turn on “My own midnight” in{' '}
        <a href={pageHref('settings')}>Settings</a> to stay on your own date.
      </p>

      <h2>Your games</h2>
      <p>
        <a href={pageHref('today')}>Today</a> shows the games that you have played in the last week, and any
        that you pin under “More games”. When they are done, one message shares them all.
      </p>

      <h2>Streaks</h2>
      <p>
        Win each Daily while it is open, and your streak grows. It stays open for its own date and the next,
        so you can catch up on yesterday's. Today shows it first when a streak hangs on it. A loss ends a
        streak, and so does a Daily that closes unwon.
      </p>

      <h2>Want more?</h2>
      <p>
        <a href={practiceHref('guess')}>Practice</a> is unlimited, and offers hints. The{' '}
        <a href={archiveHref('guess')}>Archive</a> has every earlier day. Each keeps its own stats, and cannot
        break or mend a streak.
      </p>

      <h2>Your history</h2>
      <p>
        Every move is saved as you go, in this browser on this device. <a href={pageHref('stats')}>Stats</a>{' '}
        shows it all. There is no account, so clearing the browser's data erases it. Make a backup, or move to
        a new phone, in <a href={pageHref('settings')}>Settings</a>.
      </p>
    </>
  )
}
