import type { ComponentChildren, VNode } from 'preact'
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks'
import { type DayPlan, isFinished, roundOn } from '../../core/day/plan.ts'
import { type Day, dayAt, startOf, type Time } from '../../core/days.ts'
import type { Game } from '../../core/origin.ts'
import { resultOf } from '../../core/result.ts'
import type { Round } from '../../core/round.ts'
import type { GridStyle } from '../../core/share-text.ts'
import { listedVariant, type Variant } from '../../core/variant.ts'
import type { WordPack } from '../../core/word-pack.ts'
import { isMilestone } from '../../history/history.ts'
import { nextDayTime, useClock } from '../../platform/clock.ts'
import { dayHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { useMedia } from '../../ui/use-media.ts'
import { useDayPlan } from '../day-plan.ts'
import { gridStyle } from '../grid-style.ts'
import { history, useHistory } from '../history.ts'
import { MissedDay } from '../MissedDay.tsx'
import { ResultOffer } from '../PlayScreen.tsx'
import { ShareButtons } from '../ShareButtons.tsx'
import { keepBoardInView } from './board-in-view.ts'
import { Distribution } from './Distribution.tsx'
import { Meaning, useDefinition } from './Meaning.tsx'
import { NextStep } from './NextStep.tsx'
import { resultPraise } from './praise.ts'
import { StreakBadge } from './StreakBadge.tsx'
import './ResultPanel.css'

/** As in ResultPanel.css. */
const WIDE = '(min-width: 56em) and (min-height: 521px) and (orientation: landscape)'

/** Reverse's board ends in its answer. */
const ROWS_BELOW_GRID: Record<Game, number> = { guess: 0, reverse: 1, boards: 0 }

interface Props {
  readonly round: Round
  readonly words: WordPack
  /** What happened: "Solved in four". A word that fits the result is put before it. */
  readonly heading: string
  readonly shareText: (style: GridStyle) => string
  /** Two `Gauge`s, or figures like them. Their line stands from the start, so they may come late. */
  readonly verdict?: ComponentChildren
  /** In place of the player's distribution. It is given whatever height is left. */
  readonly picture?: ComponentChildren
  /** Cards under the result, where it stands beside the board on a wide screen. Elsewhere they are not rendered. */
  readonly beside?: ComponentChildren
  /** A button beside Share. */
  readonly action?: ComponentChildren
  /** A plain button or link beside the next step. */
  readonly sideStep?: ComponentChildren
  /** Shown under the meaning. */
  readonly children?: ComponentChildren
}

/** The end of a round, in any game. */
export function ResultPanel(props: Props): VNode {
  const { round, words, heading, shareText, verdict, picture, beside, action, sideStep, children } = props
  const { origin } = round
  const variant = listedVariant(round)
  const result = resultOf(round)
  const Offer = useContext(ResultOffer)
  const ending = useRef<HTMLDivElement>(null)
  const panel = useRef<HTMLElement>(null)
  const headingId = useId()
  useLayoutEffect(() => {
    // The field and the keyboard are going, and would take the focus with them.
    if (document.activeElement?.matches('body, .typing-aid *, .play-controls *'))
      panel.current?.focus({ preventScroll: true })
    return ending.current ? keepBoardInView(ending.current) : undefined
  }, [])

  const now = useClock(Date.now)
  const day = dayAt(now)
  const plan = useDayPlan(now)
  const isDaily = origin.mode === 'daily'
  const streak = useHistory(async () => (isDaily ? (await history.streak(variant))?.current : 0), [day]) ?? 0
  // Friends' puzzles are too unlike each other to compare.
  const isCustom = origin.mode === 'custom'
  const stats = useHistory(async () => (isCustom ? undefined : history.stats(variant, origin.mode)), [])
  const hasPicture = picture !== undefined || !isCustom
  // A game with several answers lists them itself.
  const answer = result.answers.length === 1 ? result.answers[0] : undefined
  const definition = useDefinition(answer, words)
  const isWide = useMedia(WIDE)
  const isFeat = isDaily && origin.day >= day - 1 && result.status === 'won' && isMilestone(streak)
  const rows = Math.max(...result.grids.map((grid) => grid.length)) + ROWS_BELOW_GRID[round.game]

  return (
    <div
      ref={ending}
      class={`ending ${hasPicture ? (verdict ? '' : 'short') : 'snug'}`}
      style={`--played-rows:${rows}`}
    >
      <section
        ref={panel}
        class={isFeat ? 'result feat' : 'result'}
        aria-labelledby={headingId}
        tabIndex={-1}
      >
        <div class="result-head">
          <h2 id={headingId}>
            <span>{resultPraise(variant, result)} </span>
            {heading}
          </h2>
          {isDaily && <div>{streak > 0 && <StreakBadge days={streak} isMilestone={isFeat} />}</div>}
        </div>
        {answer && <Meaning words={words} word={answer} definition={definition} />}
        {/* The meaning decides where this starts, so it waits unseen rather than be pushed down. */}
        <div class={definition === 'coming' ? 'result-body waiting' : 'result-body'}>
          {children}
          {verdict && <div class="result-verdict">{verdict}</div>}
          {hasPicture && (
            <div class="result-picture">
              {picture ??
                (stats && <Distribution variant={variant} stats={stats} marked={result} markedAs="this" />)}
            </div>
          )}
        </div>
        {!isCustom && (
          <div class="result-line">
            {plan && <MissedDay plan={plan} otherwise={<Offer round={round} />} />}
            <p class="result-figures">
              {isDaily
                ? plan && <NextDaily variant={variant} day={origin.day} plan={plan} now={now} />
                : stats && text.result.record(stats.won, stats.played, origin.mode)}
            </p>
          </div>
        )}
        <ShareButtons text={shareText(gridStyle())}>{action}</ShareButtons>
        <div class="result-steps">
          {sideStep && <div>{sideStep}</div>}
          <div>{plan && <NextStep round={round} plan={plan} />}</div>
        </div>
      </section>
      {isWide && beside}
    </div>
  )
}

function NextDaily({
  variant,
  day,
  plan,
  now,
}: {
  variant: Variant
  day: Day
  plan: DayPlan
  now: Time
}): VNode {
  const isLeft = (date: Day): boolean => day < date && !isFinished(roundOn(plan.dailies, variant, date))
  const newest = dayAt(now)
  if (isLeft(plan.today)) return <span key="out">{text.result.isOut(plan.today)}</span>
  if (isLeft(newest)) {
    return (
      <a class="button plain" href={dayHref(variant, newest)}>
        {text.result.offers.newer(newest)}
      </a>
    )
  }
  // With the newer puzzle done too, the next is a day further off than the player's midnight.
  const isAhead = newest > plan.today && isFinished(roundOn(plan.dailies, variant, newest))
  return (
    <span key={now}>{text.result.nextPuzzle(isAhead ? startOf(newest + 1) : nextDayTime(now), now)}</span>
  )
}
