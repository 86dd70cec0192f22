import type { VNode } from 'preact'
import { useEffect, useLayoutEffect, useState } from 'preact/hooks'
import { type Day, dayAt, isOpen, type Time } from '../../core/days.ts'
import type { Mode } from '../../core/origin.ts'
import type { Round } from '../../core/round.ts'
import { levelsOf, traitsOf, type Variant } from '../../core/variant.ts'
import {
  type Baseline,
  entryTime,
  inOrderPlayed,
  isDue,
  type RoundList,
  type Stats,
  statsOf,
  takesBaseline,
} from '../../history/history.ts'
import { today, useClock } from '../../platform/clock.ts'
import { listedVariant, TOOLS } from '../../play/catalogue.ts'
import { history, useHistory } from '../../play/history.ts'
import { lastShown } from '../../play/PlayScreen.tsx'
import { dayResultOf } from '../../play/result/result-wording.ts'
import { VariantSelect } from '../../play/VariantSelect.tsx'
import { followed } from '../../play/visit.ts'
import {
  archiveHref,
  dailyHref,
  dayHref,
  makerHref,
  pageHref,
  practiceHref,
  roundHref,
} from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Calendar, type CalendarResult } from '../../ui/Calendar.tsx'
import { Card } from '../../ui/Card.tsx'
import { Choice } from '../../ui/Choice.tsx'
import { Alert, News } from '../../ui/Live.tsx'
import { Page } from '../../ui/Page.tsx'
import { Headline, Scores } from './Figures.tsx'
import { Levels } from './Levels.tsx'
import { Activity, PastRounds } from './PastRounds.tsx'
import './StatsPage.css'

/** What the page shows. It is kept in the browser's history entry, so that Back finds it as it was left. */
interface View {
  readonly variant: Variant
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
  const [list, imported, shared] = await Promise.all([
    history.list(variant, mode),
    takesBaseline(variant, mode) ? history.baseline() : undefined,
    // Counts and times go by level, but the levels share one streak.
    mode === 'daily' && levelsOf(variant).length > 0 && history.streak(variant),
  ])
  const now = Date.now()
  const rounds = inOrderPlayed(
    list.rounds.filter((round) => isDue(round, now)),
    now,
  )
  const early = list.rounds.length - rounds.length
  const baseline = imported?.baseline
  const stats = {
    ...statsOf(variant, mode, list.rounds, now, baseline),
    ...(shared && { streak: shared.current, bestStreak: shared.best }),
  }
  const failed = list.failed || imported?.failed === true || shared === undefined
  return { ...list, variant, mode, rounds, early, failed, baseline, stats, now }
}

function firstView(): View {
  const left: View | undefined = window.history.state?.stats
  // An older version's entry in the browser's history names no variant.
  if (left?.variant) return left
  // The app's own link opens on the game last on screen, and the bare address on Guess.
  const round = followed.href === pageHref('stats') ? lastShown.peek()?.peek() : undefined
  return { variant: round ? listedVariant(round) : 'guess', mode: 'daily' }
}

/** Only a game with a maker has Custom rounds. */
function modesOf(variant: Variant): Partial<Record<Mode, string>> {
  const { custom: _, ...others } = text.names.mode
  return TOOLS[traitsOf(variant).game].includes('maker') ? text.names.mode : others
}

export function StatsPage(): VNode {
  const [view, setView] = useState(firstView)
  const { variant, mode } = view
  const played = useHistory(
    () => loadPlayed(variant, mode),
    [variant, mode, useClock(today)],
    (key) => key.includes(`/${mode}/`),
  )
  useLayoutEffect(() => window.history.replaceState({ ...window.history.state, stats: view }, ''), [view])
  return (
    <Page
      title={text.stats.title}
      width="wide"
      action={
        <VariantSelect
          value={variant}
          onChange={(variant) => setView({ variant, mode: mode in modesOf(variant) ? mode : 'daily' })}
        />
      }
    >
      <Choice
        legend={text.stats.mode}
        isLegendUnseen
        options={modesOf(variant) as Record<Mode, string>}
        value={mode}
        onChange={(mode) => setView({ variant, mode })}
      />
      {played?.variant === variant && played.mode === mode ? (
        <Results key={`${variant}/${mode}`} played={played} view={view} onView={setView} />
      ) : (
        <p class="stats-loading quiet">{text.stats.counting}</p>
      )}
    </Page>
  )
}

const FIRST_ROUND_HREFS: Record<Mode, (variant: Variant) => string> = {
  daily: dailyHref,
  archive: archiveHref,
  practice: practiceHref,
  custom: (variant) => makerHref(traitsOf(variant).game),
}

function Results(props: ViewProps): VNode {
  const { played, view, onView } = props
  const { variant, mode, rounds, stats, baseline, failed, now } = played
  // The figures are drawn first; what lies below them follows a frame later.
  const [isDrawn, setDrawn] = useState(false)
  useEffect(() => setDrawn(true), [])
  const hasRounds = isDrawn && rounds.length > 0
  return (
    <div class={rounds.length > 0 ? 'columns' : 'stack'}>
      <div class="stack">
        {failed ? (
          <Alert class="card">{text.stats.notRead}</Alert>
        ) : (
          <section class="card stack" aria-label={text.stats.figures.name}>
            <Headline stats={stats} mode={mode} />
            {stats.played > 0 && <Scores variant={variant} stats={stats} rounds={rounds} />}
            {baseline && baseline.played + baseline.bestStreak > 0 && (
              <p class="quiet small">
                {text.stats.includesImported(
                  baseline.played,
                  baseline.streak,
                  dayAt(entryTime(baseline, now)),
                )}
              </p>
            )}
            {rounds.length === 0 && (
              <a class="button primary" href={FIRST_ROUND_HREFS[mode](variant)}>
                {text.stats.invitation[mode]}
              </a>
            )}
          </section>
        )}
        {isDrawn && levelsOf(variant).length > 0 && <Levels mode={mode} />}
        <LeftOut played={played} />
        {hasRounds && !failed && <Days {...props} />}
      </div>
      <div class="stack">
        {hasRounds && (
          <PastRounds
            rounds={rounds}
            shown={view.roundsShown}
            onShow={(roundsShown) => onView({ ...view, roundsShown })}
          />
        )}
        {isDrawn && <p class="quiet small">{text.stats.onlyHere(pageHref('settings'))}</p>}
      </div>
    </div>
  )
}

function Days({ played, view, onView }: ViewProps): VNode {
  const { variant, mode, rounds, now } = played
  const today = dayAt(now)
  const last = rounds.at(-1)?.origin
  const roundOn = (day: Day): Round | undefined =>
    rounds.find(({ origin }) => 'day' in origin && origin.day === day)
  const resultOn = (day: Day): CalendarResult | undefined => {
    const round = roundOn(day)
    return round && dayResultOf(round)
  }
  // A date may have both a Daily and an Archive round, and its own link opens only one of them.
  const hrefOn = (day: Day): string => {
    const round = !isOpen(day, now) && roundOn(day)
    return round ? roundHref(round) : dayHref(variant, day)
  }
  return (
    <Card title={text.stats.calendar.title}>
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
    </Card>
  )
}

/** What is stored but not counted, and why. */
function LeftOut({ played: { unreadable, newer, early } }: { played: Played }): VNode | null {
  if (unreadable + newer + early === 0) return null
  return <News class="quiet small">{text.stats.notCounted(unreadable, newer, early)}</News>
}
