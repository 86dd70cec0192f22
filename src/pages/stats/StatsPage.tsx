import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { type Day, dayAt, isOpen } from '../../core/days.ts'
import { LANGUAGES, type Language } from '../../core/language/language.ts'
import type { Mode } from '../../core/origin.ts'
import type { Round } from '../../core/round.ts'
import { levelsOf, listedVariant, traitsOf, type Variant, variantIn } from '../../core/variant.ts'
import { entryTime, type Played } from '../../history/history.ts'
import { today, useClock } from '../../platform/clock.ts'
import { wordsLanguage } from '../../platform/words-language.ts'
import { TOOLS } from '../../play/catalogue.ts'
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
import { ChoiceBar } from '../../ui/ChoiceBar.tsx'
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

function firstView(): View {
  const left: View | undefined = window.history.state?.stats
  // An older version's entry in the browser's history names no variant.
  if (left?.variant) return left
  // The app's own link opens on the game last on screen, and the bare address on Guess.
  const round = followed.href === pageHref('stats') ? lastShown.peek()?.peek() : undefined
  return { variant: round ? listedVariant(round) : variantIn(wordsLanguage.value, 'guess'), mode: 'daily' }
}

/** Only a game with a maker has Custom rounds. */
function modesOf(variant: Variant): Partial<Record<Mode, string>> {
  const { custom: _, ...others } = text.names.mode
  return TOOLS[traitsOf(variant).game].includes('maker') ? text.names.mode : others
}

/** Every language that has figures, besides the player's own and the one on show. */
function useLanguages(shown: Variant): Language[] {
  const played = useHistory(async () => {
    const [languages, { baseline }] = await Promise.all([history.languages(), history.baseline()])
    // Stats from another game count for English Guess.
    return baseline && baseline.played + baseline.bestStreak > 0 ? [...languages, 'en'] : languages
  }, [])
  const wanted = [...(played ?? []), wordsLanguage.value, traitsOf(shown).language]
  return LANGUAGES.filter((language) => wanted.includes(language))
}

export function StatsPage(): VNode {
  const [view, setView] = useState(firstView)
  const { variant, mode } = view
  const languages = useLanguages(variant)
  const loaded = useHistory(
    async () => ({ variant, mode, played: await history.played(variant, mode) }),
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
          languages={languages}
          onChange={(variant) => setView({ variant, mode: mode in modesOf(variant) ? mode : 'daily' })}
        />
      }
    >
      <ChoiceBar
        legend={text.stats.mode}
        isLegendUnseen
        options={modesOf(variant) as Record<Mode, string>}
        value={mode}
        onChange={(mode) => setView({ variant, mode })}
      />
      {loaded?.variant === variant && loaded.mode === mode ? (
        <Results
          key={`${variant}/${mode}`}
          played={loaded.played}
          view={view}
          onView={setView}
          namesLanguage={languages.length > 1}
        />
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
  custom: (variant) => makerHref(traitsOf(variant).game, traitsOf(variant).language),
}

function Results(props: ViewProps & { namesLanguage: boolean }): VNode {
  const { played, view, onView, namesLanguage } = props
  const { variant, mode } = view
  const { rounds, stats, baseline, failed } = played
  const hasRounds = rounds.length > 0
  return (
    <div class={hasRounds ? 'columns' : 'stack'}>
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
                  dayAt(entryTime(baseline, Date.now())),
                )}
              </p>
            )}
            {!hasRounds && (
              <a class="button primary" href={FIRST_ROUND_HREFS[mode](variant)}>
                {text.stats.invitation[mode]}
              </a>
            )}
          </section>
        )}
        {levelsOf(variant).length > 0 && (
          <Levels variant={variant} mode={mode} namesLanguage={namesLanguage} />
        )}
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
        <p class="quiet small">{text.stats.onlyHere(pageHref('settings'))}</p>
      </div>
    </div>
  )
}

function Days({ played, view, onView }: ViewProps): VNode {
  const { variant, mode } = view
  const { rounds } = played
  const now = Date.now()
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
