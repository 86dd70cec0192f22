import type { VNode } from 'preact'
import { dailyHref, helpHref, solverHref } from '../routing/routes.ts'
import { Card } from '../ui/Card.tsx'
import { Page } from '../ui/Page.tsx'
import { counted, figure } from '../ui/wording.ts'
import { GameForm } from './elsewhere/GameForm.tsx'
import { GameList } from './trends/GameList.tsx'
import { HabitCard } from './trends/HabitCard.tsx'
import { OpenersCard } from './trends/OpenersCard.tsx'
import { usePast } from './trends/past-games.ts'
import { isCurrent, summaries } from './trends/summaries.ts'
import { TrendCard } from './trends/TrendCard.tsx'
import { FEWEST_ROUNDS, type Reviewed } from './trends/trends.ts'
import './CoachHome.css'

export function CoachHome(): VNode {
  return (
    <Page title="Coach" width="wide">
      <Record>
        <GameForm title="Played somewhere else?">
          <p class="coach-solvers small">
            <span class="quiet">Stuck?</span>
            <a class="button plain" href={solverHref('guess')}>
              Guess solver
            </a>
            <a class="button plain" href={solverHref('reverse')}>
              Reverse solver
            </a>
          </p>
        </GameForm>
      </Record>
    </Page>
  )
}

/** It follows the reviews as they come. The form is handed in, so that it is not drawn again with each. */
function Record({ children }: { children: VNode }): VNode {
  const { past, isStuck } = usePast()
  const cache = summaries.value
  const { games = [], kept = [], failed } = past ?? {}
  const reviewed = games.flatMap(({ round, code, at }): Reviewed[] => {
    const cached = cache?.get(code)
    return cached ? [{ round, at, summary: cached.summary }] : []
  })
  const done = games.filter(({ code }) => isCurrent(cache?.get(code))).length
  const isReviewing = done < games.length
  return (
    <div class="columns">
      <div class="stack">
        {children}
        {failed && (
          <p class="card error small" role="alert">
            Your history can't be read just now, so this shows only the rounds of this visit.
          </p>
        )}
        {games.length > 0 && (
          <TrendCard reviewed={reviewed} total={games.length}>
            <div class="coach-progress quiet small" data-reviewed={done}>
              {isReviewing && !isStuck && (
                <progress aria-label="Rounds reviewed" max={games.length} value={done} />
              )}
              {isStuck && <span role="alert">Some rounds could not be reviewed. Go online, and reload.</span>}
              <span>
                {isReviewing
                  ? `${figure(done)} of ${counted(games.length, 'round')} reviewed`
                  : `From ${counted(done, 'round')} of Guess. Rounds with help are left out.`}
              </span>
            </div>
          </TrendCard>
        )}
      </div>
      <div class="stack">
        {past && games.length === 0 && !failed && <Welcome />}
        {games.length > 0 && <HabitCard reviewed={reviewed} isReviewing={isReviewing && !isStuck} />}
        {reviewed.length > 0 && <OpenersCard reviewed={reviewed} />}
        <GameList title="Played here" games={games.filter((game) => !game.isFromElsewhere)} />
        <GameList title="Kept from elsewhere" games={kept} />
      </div>
    </div>
  )
}

function Welcome(): VNode {
  return (
    <Card title="No rounds to learn from yet">
      <p>
        Finish a round of Guess, or review a game and keep it. After {FEWEST_ROUNDS} rounds the coach names
        the habit that costs you most, and helps you train it. It all stays on this device.
      </p>
      <div class="actions">
        <a class="button" href={dailyHref('guess')}>
          Play today's Guess
        </a>
        <a class="button" href={helpHref('coach')}>
          How it judges
        </a>
      </div>
    </Card>
  )
}
