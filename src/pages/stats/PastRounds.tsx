import type { VNode } from 'preact'
import { type Day, dayAt, startOf, weekday } from '../../core/days.ts'
import type { Game } from '../../core/origin.ts'
import { resultOf } from '../../core/result.ts'
import { type Round, statusOf } from '../../core/round.ts'
import { keyOfRound, lastPlayedAt } from '../../history/history.ts'
import { today } from '../../platform/clock.ts'
import { circumstancesOf, dayResultOf } from '../../play/result/result-wording.ts'
import { reviewHref, roundHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Weekdays } from '../../ui/Calendar.tsx'
import { Card } from '../../ui/Card.tsx'
import { GridPicture } from '../../ui/GridPicture.tsx'

const HAS_COACH: Record<Game, boolean> = { guess: true, reverse: false, boards: true }

const FIRST_PAGE = 10
const LATER_PAGES = 50
const THUMBNAIL_ROWS = 7

interface Props {
  /** In the order played. */
  readonly rounds: readonly Round[]
  readonly shown: number | undefined
  readonly onShow: (count: number) => void
}

export function PastRounds({ rounds, shown = FIRST_PAGE, onShow }: Props): VNode {
  return (
    <Card title={text.stats.pastRounds.title}>
      <ol class="bare-list stats-rounds">
        {rounds
          .slice(-shown)
          .reverse()
          .map((round) => (
            <PastRound key={keyOfRound(round)} round={round} />
          ))}
      </ol>
      {rounds.length > shown && (
        <button type="button" class="button" onClick={() => onShow(shown + LATER_PAGES)}>
          {text.stats.pastRounds.showEarlier}
        </button>
      )}
    </Card>
  )
}

function PastRound({ round }: { round: Round }): VNode {
  const { status, answers, grids } = resultOf(round)
  // An unfinished round's answer is still to be found, here or in the Daily that it may be made from.
  const answer = status === 'playing' ? '' : answers.join(' ').toUpperCase()
  return (
    <li>
      <a class="stats-round" href={roundHref(round)}>
        <span class="stats-thumbnail">
          <GridPicture rows={grids[0]?.slice(-THUMBNAIL_ROWS) ?? []} />
        </span>
        <span>
          <b translate={false}>{answer}</b>{' '}
          {answer ? dayResultOf(round).text : text.stats.pastRounds.unfinished}
          <small class="quiet">{circumstancesOf(round, today())}</small>
        </span>
      </a>
      {HAS_COACH[round.game] && status !== 'playing' && (
        <a class="button plain" href={reviewHref(round)} aria-label={text.stats.pastRounds.coachFor(answer)}>
          {text.stats.pastRounds.coach}
        </a>
      )}
    </li>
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
      <p class="quiet small">{text.stats.calendar.since(first)}</p>
      <Weekdays />
      <ol class="bare-list calendar-days stats-activity">
        {days.map(({ day, played, won }) => (
          <li
            key={day}
            class="calendar-day"
            data-state={played > 0 ? (won > 0 ? 'correct' : 'absent') : undefined}
          >
            <span aria-hidden="true">{new Date(startOf(day)).getUTCDate()}</span>
            {played > 0 && <small data-mark={`${won}/${played}`} aria-hidden="true" />}
            <span class="unseen">{text.stats.calendar.spokenDay(day, won, played)}</span>
          </li>
        ))}
      </ol>
    </div>
  )
}
