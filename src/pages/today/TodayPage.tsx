import type { VNode } from 'preact'
import { dayAt, FIRST_DAY, puzzleNumber, startOf } from '../../core/days.ts'
import { useClock } from '../../platform/clock.ts'
import { FAMILIES, variantsIn } from '../../play/catalogue.ts'
import { useDailiesOn } from '../../play/dailies.ts'
import { Problem } from '../../play/Problem.tsx'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import { Page } from '../../ui/Page.tsx'
import { DailyChip } from './DailyChip.tsx'
import { GuessCard } from './GuessCard.tsx'
import { MoreWays } from './MoreWays.tsx'
import './TodayPage.css'

export function TodayPage(): VNode {
  const now = useClock(Date.now)
  const day = dayAt(now)
  const dailies = useDailiesOn(day)
  const says = text.today
  if (day < FIRST_DAY) return <Problem title={text.app.problems.clockTitle} detail={says.clock(day)} />
  const midnight = startOf(day + 1)
  return (
    <Page
      title={says.title}
      width="wide"
      action={
        <p class="today-date">
          <b>{text.dates.withWeekday(day)}</b>{' '}
          <span class="quiet">{says.newIn(puzzleNumber(day), midnight - now)}</span>
        </p>
      }
    >
      <div class="columns today-cards">
        {FAMILIES.map((family) =>
          family === 'guess' ? (
            <GuessCard key={family} day={day} round={dailies?.get('guess')} isKnown={dailies !== undefined} />
          ) : (
            <Card key={family} title={text.names.family[family]} aside={text.today.pitch[family]}>
              <div class="chips">
                {variantsIn(family).map((variant) => (
                  <DailyChip
                    key={variant}
                    variant={variant}
                    round={dailies?.get(variant)}
                    isKnown={dailies !== undefined}
                  />
                ))}
              </div>
            </Card>
          ),
        )}
      </div>
      <MoreWays />
      <p class="today-foot quiet">
        <i>{says.motto}</i> {says.midnight(midnight)}
      </p>
    </Page>
  )
}
