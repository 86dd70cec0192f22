import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { type Day, dayAt, isOpen, type Time } from '../../core/days.ts'
import type { Game, Mode } from '../../core/origin.ts'
import type { Round } from '../../core/round.ts'
import type { Variant } from '../../core/variant.ts'
import { traitsOf, usualVariant } from '../../core/variant.ts'
import { type Baseline, entryTime } from '../../history/baseline.ts'
import { loadBaseline, type RoundList } from '../../history/lists.ts'
import { inOrderPlayed, isDue, type Stats, statsOf, takesBaseline } from '../../history/stats.ts'
import { today, useClock } from '../../platform/clock.ts'
import { history, useHistory } from '../../play/history.ts'
import { dayResultOf } from '../../play/result-wording.ts'
import {
  archiveHref,
  dailyHref,
  dayHref,
  makerHref,
  pageHref,
  practiceHref,
  roundHref,
} from '../../play/routes.ts'
import { Calendar, type DayResult } from '../../ui/Calendar.tsx'
import { Choice } from '../../ui/Choice.tsx'
import { longDate } from '../../ui/dates.ts'
import { Page } from '../../ui/Page.tsx'
import { counted, GAME_NAMES, MODE_NAMES } from '../../ui/wording.ts'
import { Distribution, Headline } from './Figures.tsx'
import { Activity, PastRounds } from './PastRounds.tsx'
import './StatsPage.css'

/** The page opens on Guess, Daily. What is changed belongs to the visit, so Back finds it as it was left. */
interface View {
  readonly game: Game
  readonly mode: Mode
  readonly month?: Day
  readonly roundsShown?: number
}

type ViewProps = { played: Played; view: View; onView: (view: View) => void }

/** Its `rounds` are in the order played. */
interface Played extends RoundList {
  readonly variant: Variant
  readonly mode: Mode
  readonly baseline: Baseline | undefined
  /** How many rounds are dated after today, and so left out of `rounds`. */
  readonly early: number
  readonly stats: Stats
  readonly now: Time
}

async function loadPlayed(variant: Variant, mode: Mode): Promise<Played> {
  const [list, imported] = await Promise.all([
    history.list(variant, mode),
    takesBaseline(variant, mode) ? loadBaseline(history) : undefined,
  ])
  const now = Date.now()
  const rounds = inOrderPlayed(
    list.rounds.filter((round) => isDue(round, now)),
    now,
  )
  const early = list.rounds.length - rounds.length
  const baseline = imported?.baseline
  const stats = statsOf(variant, mode, list.rounds, now, baseline)
  const failed = list.failed || imported?.failed === true
  return { ...list, variant, mode, rounds, early, failed, baseline, stats, now }
}

export function StatsPage(): VNode {
  const [view, setView] = useState<View>(window.history.state?.stats ?? { game: 'guess', mode: 'daily' })
  const { game, mode } = view
  const played = useHistory(
    () => loadPlayed(usualVariant(game), mode),
    [game, mode, useClock(today)],
    (key) => key.includes(`/${mode}/`),
  )
  const pick = (stats: View): void => {
    setView(stats)
    window.history.replaceState({ ...window.history.state, stats }, '')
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
      {played?.variant === usualVariant(game) && played.mode === mode ? (
        <Results key={`${game}/${mode}`} played={played} view={view} onView={pick} />
      ) : (
        <p class="stats-loading quiet">Counting your rounds…</p>
      )}
    </Page>
  )
}

const INVITATIONS: Record<Mode, { href: (variant: Variant) => string; text: string }> = {
  daily: { href: dailyHref, text: "Play today's puzzle" },
  archive: { href: archiveHref, text: 'Pick a past puzzle' },
  practice: { href: practiceHref, text: 'Start a Practice round' },
  custom: { href: (variant) => makerHref(traitsOf(variant).game), text: 'Make a puzzle' },
}

function Results(props: ViewProps): VNode {
  const { played } = props
  const { variant, mode, rounds, stats, baseline, failed, now } = played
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
          {stats.played > 0 && <Distribution variant={variant} stats={stats} rounds={rounds} />}
          {baseline && baseline.played + baseline.bestStreak > 0 && (
            <p class="quiet small">
              Includes {counted(baseline.played, 'game')} and a streak of {baseline.streak}, imported from
              another game on {longDate(dayAt(entryTime(baseline, now)))}.
            </p>
          )}
          {rounds.length === 0 && (
            <a class="button primary" href={INVITATIONS[mode].href(variant)}>
              {INVITATIONS[mode].text}
            </a>
          )}
        </section>
      )}
      <LeftOut played={played} />
      {isDrawn && <Rounds {...props} />}
    </>
  )
}

function Rounds({ played, view, onView }: ViewProps): VNode {
  const { variant, mode, rounds, failed, now } = played
  const today = dayAt(now)
  const last = rounds.at(-1)?.origin
  const roundOn = (day: Day): Round | undefined =>
    rounds.find(({ origin }) => 'day' in origin && origin.day === day)
  const resultOn = (day: Day): DayResult | undefined => {
    const round = roundOn(day)
    return round && dayResultOf(round)
  }
  // A date may have both a Daily and an Archive round, and its own link opens only one of them.
  const hrefOn = (day: Day): string => {
    const round = !isOpen(day, now) && roundOn(day)
    return round ? roundHref(round) : dayHref(variant, day)
  }
  return (
    <>
      {!failed && rounds.length > 0 && (
        <section class="stack">
          <h2>Calendar</h2>
          {mode === 'daily' || mode === 'archive' ? (
            <Calendar
              today={today}
              opensOn={view.month ?? (last?.mode === 'archive' ? last.day : today)}
              onTurn={(month) => onView({ ...view, month })}
              resultOf={resultOn}
              hrefOf={hrefOn}
            />
          ) : (
            <Activity rounds={rounds} today={today} />
          )}
        </section>
      )}
      {rounds.length > 0 && (
        <PastRounds
          rounds={rounds}
          shown={view.roundsShown}
          onShow={(roundsShown) => onView({ ...view, roundsShown })}
        />
      )}
      <p class="quiet small">
        Your history lives only on this device. Back it up, move it, or bring stats from another game in{' '}
        <a href={pageHref('settings')}>Settings</a>.
      </p>
    </>
  )
}

/** What is stored but not counted, and why. */
function LeftOut({ played: { unreadable, newer, early } }: { played: Played }): VNode | null {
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
