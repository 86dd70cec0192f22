import type { VNode } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { type Day, dayAt } from '../../core/days.ts'
import { GAMES, type Game, MODES, type Mode } from '../../core/origin.ts'
import { statsOf } from '../../history/stats.ts'
import { resultOf } from '../../play/result-wording.ts'
import { dayHref } from '../../play/routes.ts'
import { Calendar, type DayResult } from '../../ui/Calendar.tsx'
import { Choice } from '../../ui/Choice.tsx'
import { longDate } from '../../ui/dates.ts'
import { Page } from '../../ui/Page.tsx'
import { counted, GAME_NAMES, MODE_NAMES } from '../../ui/wording.ts'
import { Activity } from './Activity.tsx'
import { Distribution } from './Distribution.tsx'
import { Headline } from './Headline.tsx'
import { PastRounds } from './PastRounds.tsx'
import { type LoadedShelf, useShelf } from './use-shelf.ts'
import './StatsPage.css'

interface Tab {
  readonly game: Game
  readonly mode: Mode
}

/** The page opens on Guess, Daily; going back to it from a past round finds it as it was left. */
function pickInHistory(): Tab {
  const left: Partial<Tab> = Object(history.state?.stats)
  return {
    game: GAMES.find((game) => game === left.game) ?? 'guess',
    mode: MODES.find((mode) => mode === left.mode) ?? 'daily',
  }
}

export function StatsPage(): VNode {
  const [{ game, mode }, setPick] = useState(pickInHistory)
  const shelf = useShelf(game, mode)
  const pick = (stats: Tab): void => {
    setPick(stats)
    history.replaceState({ ...history.state, stats }, '')
  }
  return (
    <Page title="Stats">
      <div class="stats-picks">
        <Choice
          legend="Game"
          isLegendUnseen
          options={GAME_NAMES}
          value={game}
          onChange={(game) => pick({ game, mode })}
        />
        <Choice
          legend="Mode"
          isLegendUnseen
          options={MODE_NAMES}
          value={mode}
          onChange={(mode) => pick({ game, mode })}
        />
      </div>
      {shelf ? (
        <Results key={`${game}/${mode}`} shelf={shelf} />
      ) : (
        <p class="stats-loading quiet">Counting your rounds…</p>
      )}
    </Page>
  )
}

const INVITATIONS: Record<Mode, { path: string; text: string }> = {
  daily: { path: '', text: "Play today's puzzle" },
  archive: { path: '/archive', text: 'Pick a past puzzle' },
  practice: { path: '/practice', text: 'Start a Practice round' },
  custom: { path: '/create', text: 'Make a puzzle' },
}

function Results({ shelf }: { shelf: LoadedShelf }): VNode {
  const { game, mode, rounds, baseline, failed, now } = shelf
  const stats = useMemo(() => statsOf(game, mode, rounds, now, baseline), [shelf])
  // The figures are drawn first; what lies below them follows a frame later.
  const [isDrawn, setDrawn] = useState(false)
  useEffect(() => setDrawn(true), [])
  return (
    <>
      {failed ? (
        <p class="card" role="alert">
          Your history can't be read just now, so there are no figures to show. Nothing has been written over,
          and Fivefold keeps trying.
        </p>
      ) : (
        <section class="card stack" aria-label="Figures">
          <Headline stats={stats} mode={mode} />
          {stats.played > 0 && <Distribution game={game} stats={stats} rounds={rounds} />}
          {baseline && baseline.played + baseline.bestStreak > 0 && (
            <p class="quiet small">
              Includes {counted(baseline.played, 'game')} and a streak of {baseline.streak}, imported from
              another game on {longDate(dayAt(baseline.enteredAt))}.
            </p>
          )}
          {rounds.length === 0 && (
            <a class="button primary" href={`#/${game}${INVITATIONS[mode].path}`}>
              {INVITATIONS[mode].text}
            </a>
          )}
        </section>
      )}
      <LeftOut shelf={shelf} />
      {isDrawn && <Rounds shelf={shelf} />}
    </>
  )
}

function Rounds({ shelf }: { shelf: LoadedShelf }): VNode {
  const { game, mode, rounds, failed, now } = shelf
  const today = dayAt(now)
  const resultOn = (day: Day): DayResult | undefined => {
    const round = rounds.findLast(({ origin }) => 'day' in origin && origin.day === day)
    return round && resultOf(round)
  }
  return (
    <>
      {!failed && rounds.length > 0 && (
        <section class="stack">
          <h2>Calendar</h2>
          {mode === 'daily' || mode === 'archive' ? (
            <Calendar
              today={today}
              opensOn={latestDay(shelf)}
              resultOf={resultOn}
              hrefOf={(day) => dayHref(game, day)}
            />
          ) : (
            <Activity rounds={rounds} today={today} />
          )}
        </section>
      )}
      {rounds.length > 0 && <PastRounds rounds={rounds} />}
      <p class="quiet small">
        Your history lives only on this device. Back it up, move it, or bring stats from another game in{' '}
        <a href="#/settings">Settings</a>.
      </p>
    </>
  )
}

function latestDay({ rounds, now }: LoadedShelf): Day {
  const origin = rounds.at(-1)?.origin
  return origin?.mode === 'archive' ? origin.day : dayAt(now)
}

/** What is stored but not counted, and why. */
function LeftOut({ shelf: { unreadable, newer, early } }: { shelf: LoadedShelf }): VNode | null {
  const reasons = [
    unreadable > 0 && `${counted(unreadable, 'round')} that can't be read`,
    newer > 0 && `${counted(newer, 'round')} saved by a newer version of Fivefold`,
    early > 0 && `${counted(early, 'round')} dated after today`,
  ].filter(Boolean)
  if (reasons.length === 0) return null
  return (
    <p class="quiet small" role="status">
      Kept, but not counted: {reasons.join('; ')}.
    </p>
  )
}
