import type { VNode } from 'preact'
import { type Day, dayAt, weekday } from '../../core/days.ts'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import type { Game } from '../../core/origin.ts'
import { resultOf } from '../../core/result.ts'
import { type Round, statusOf } from '../../core/round.ts'
import type { Clues } from '../../core/score.ts'
import { WORD_LENGTH } from '../../core/word.ts'
import { keyOfRound } from '../../history/keys.ts'
import { lastPlayedAt } from '../../history/stats.ts'
import { today } from '../../platform/clock.ts'
import { circumstancesOf, dayResultOf } from '../../play/result-wording.ts'
import { reviewHref, roundHref } from '../../play/routes.ts'
import { longDate, shortDate } from '../../ui/dates.ts'
import { counted } from '../../ui/wording.ts'

const HAS_COACH: Record<Game, boolean> = { guess: true, reverse: false, boards: true }

const FIRST_PAGE = 10
const LATER_PAGES = 50

interface Props {
  /** In the order played. */
  readonly rounds: readonly Round[]
  readonly shown: number | undefined
  readonly onShow: (count: number) => void
}

export function PastRounds({ rounds, shown = FIRST_PAGE, onShow }: Props): VNode {
  return (
    <section class="stack">
      <h2>Past rounds</h2>
      <ol class="stats-rounds">
        {rounds
          .slice(-shown)
          .reverse()
          .map((round) => (
            <PastRound key={keyOfRound(round)} round={round} />
          ))}
      </ol>
      {rounds.length > shown && (
        <button type="button" class="button" onClick={() => onShow(shown + LATER_PAGES)}>
          Show earlier rounds
        </button>
      )}
    </section>
  )
}

function PastRound({ round }: { round: Round }): VNode {
  const { status, answers, grids } = resultOf(round)
  // An unfinished round's answer is still to be found, here or in the Daily that it may be made from.
  const answer = status === 'playing' ? '' : answers.join(' ').toUpperCase()
  return (
    <li>
      <a class="stats-round" href={roundHref(round)}>
        <Thumbnail rows={grids[0] ?? []} />
        <span>
          <b>{answer}</b> {answer ? dayResultOf(round).text : 'Unfinished'}
          <small class="quiet">{circumstancesOf(round, today())}</small>
        </span>
      </a>
      {HAS_COACH[round.game] && status !== 'playing' && (
        <a class="button plain" href={reviewHref(round)} aria-label={`Coach for ${answer}`}>
          Coach
        </a>
      )}
    </li>
  )
}

function Thumbnail({ rows }: { rows: readonly Clues[] }): VNode {
  const height = Math.max(MAX_GUESSES, rows.length)
  const top = (height - rows.length) / 2
  return (
    <svg
      class="stats-thumbnail"
      viewBox={`0 0 ${rows[0]?.length ?? WORD_LENGTH} ${height}`}
      aria-hidden="true"
    >
      {rows.map((clues, row) =>
        clues.map((clue, position) => (
          <rect
            key={`${row}/${position}`}
            data-state={clue}
            x={position}
            y={top + row}
            width="0.86"
            height="0.86"
            rx="0.2"
          />
        )),
      )}
    </svg>
  )
}

const WEEKS = 5

/** The calendar of rounds that belong to no date: how many of those finished on each recent day were won. */
export function Activity({ rounds, today }: { rounds: readonly Round[]; today: Day }): VNode {
  const first = today - weekday(today) - 7 * (WEEKS - 1)
  const days = [...Array(today - first + 1).keys()].map((index) => ({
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
