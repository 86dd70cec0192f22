import type { VNode } from 'preact'
import { type DayPlan, isDayDone, isFinished, roundOn } from '../../core/day/plan.ts'
import { dayShareText } from '../../core/day/share-text.ts'
import { dayAt, FIRST_DAY } from '../../core/days.ts'
import { nextDayTime, todayAt, useClock } from '../../platform/clock.ts'
import { useDayPlan } from '../../play/day-plan.ts'
import { gridStyle } from '../../play/grid-style.ts'
import { history, useHistory } from '../../play/history.ts'
import { MidnightOffer } from '../../play/MidnightOffer.tsx'
import { MissedDay } from '../../play/MissedDay.tsx'
import { Loading, Problem } from '../../play/Problem.tsx'
import { ShareButtons } from '../../play/ShareButtons.tsx'
import { dayHref, fullLink, pageHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Page } from '../../ui/Page.tsx'
import { GroupLine } from '../friends/GroupLine.tsx'
import { AtStake } from './AtStake.tsx'
import { HalfPlayed, MyGame } from './GameRow.tsx'
import { MoreGames } from './MoreGames.tsx'
import { MoreWays } from './MoreWays.tsx'
import './TodayPage.css'

export function TodayPage(): VNode {
  const now = useClock(Date.now)
  const plan = useDayPlan(now)
  const unfinished = useHistory(() => history.unfinished(), [])
  const says = text.today
  if (dayAt(now) < FIRST_DAY)
    return <Problem title={text.app.problems.clockTitle} detail={says.clock(todayAt(now))} />
  // Which games are the player's decides the whole layout, so nothing is drawn before that is known.
  if (!plan || !unfinished) return <Loading />
  const { today, mine, atStake } = plan
  const done = mine.filter(({ round }) => isFinished(round)).length
  const next = atStake.length === 0 && mine.find(({ round }) => !isFinished(round))
  // The player's own midnight may be holding back a newer date.
  const newest = dayAt(now)
  const newer =
    today < newest && mine.find(({ variant }) => !isFinished(roundOn(plan.dailies, variant, newest)))
  // A streak at stake shares the page with one notice at most. While storage has a fault, no day counts as missed.
  const hasRoomForOffer = atStake.length === 0 || !(plan.missed || history.fault.value)
  return (
    <Page
      title={says.title(today)}
      width="wide"
      action={
        <p class="today-date">
          <b>{text.dates.short(today)}</b> <span class="quiet">{says.progress(done, mine.length)}</span>
        </p>
      }
    >
      <div class="columns today">
        <div class="stack">
          <AtStake plan={plan} />
          <MissedDay plan={plan} />
          <section class="card game-rows" aria-label={says.myGames}>
            {mine.map((puzzle) => (
              <MyGame key={puzzle.variant} puzzle={puzzle} plan={plan} isNext={puzzle === next} />
            ))}
            {isDayDone(plan) && atStake.length === 0 && <DayDone plan={plan} />}
          </section>
          <HalfPlayed others={unfinished} plan={plan} now={now} />
          {hasRoomForOffer && <MidnightOffer />}
        </div>
        <div class="stack">
          <GroupLine />
          <MoreGames plan={plan} />
          <MoreWays plan={plan} />
          <p class="today-foot quiet">
            <i>{says.motto}</i> {says.newPuzzles(nextDayTime(now), now)}{' '}
            {newer && (
              <a class="button plain" href={dayHref(newer.variant, newest)}>
                {text.result.offers.newer(newest)}
              </a>
            )}
          </p>
        </div>
      </div>
    </Page>
  )
}

function DayDone({ plan }: { plan: DayPlan }): VNode {
  const rounds = plan.mine.flatMap(({ round }) => round ?? [])
  const shared = dayShareText(rounds, gridStyle(), fullLink(pageHref('today')))
  return (
    <div class="day-done">
      <h2>{text.today.done}</h2>
      <ShareButtons text={shared} label={text.today.shareDay} />
    </div>
  )
}
