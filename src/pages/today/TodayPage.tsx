import type { VNode } from 'preact'
import { dayAt, FIRST_DAY, puzzleNumber, startOf } from '../../core/days.ts'
import { useClock } from '../../platform/clock.ts'
import { FAMILIES, FAMILY_ORDER, variantsIn } from '../../play/catalogue.ts'
import { useDailiesOn } from '../../play/dailies.ts'
import { Problem } from '../../play/Problem.tsx'
import { Card } from '../../ui/Card.tsx'
import { localTime, longDate, spokenDate, timeLeft } from '../../ui/dates.ts'
import { Page } from '../../ui/Page.tsx'
import { DailyChip } from './DailyChip.tsx'
import { GuessCard } from './GuessCard.tsx'
import { MoreWays } from './MoreWays.tsx'
import './TodayPage.css'

export function TodayPage(): VNode {
  const now = useClock(Date.now)
  const day = dayAt(now)
  const dailies = useDailiesOn(day)
  if (day < FIRST_DAY) {
    const detail = `This device says it is ${longDate(day)}, before the first puzzle.`
    return <Problem title="Check your clock" detail={detail} />
  }
  const midnight = startOf(day + 1)
  return (
    <Page
      title="Today"
      width="wide"
      action={
        <p class="today-date">
          <b>{spokenDate(day)}</b>{' '}
          <span class="quiet">
            No. {puzzleNumber(day)} · new in {timeLeft(midnight - now)}
          </span>
        </p>
      }
    >
      <div class="columns today-cards">
        {FAMILY_ORDER.map((family) =>
          family === 'guess' ? (
            <GuessCard key={family} day={day} round={dailies?.get('guess')} isKnown={dailies !== undefined} />
          ) : (
            <Card key={family} title={FAMILIES[family].name} aside={FAMILIES[family].pitch}>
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
        <i>Find the word. Then find the guesses.</i> Everyone gets the same puzzles, new at midnight UTC:{' '}
        {localTime(midnight)} for you.
      </p>
    </Page>
  )
}
