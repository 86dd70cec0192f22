import type { VNode } from 'preact'
import { dailyHref, helpHref, solverHref } from '../routing/routes.ts'
import { text } from '../text/text.ts'
import { Card } from '../ui/Card.tsx'
import { Alert } from '../ui/Live.tsx'
import { Page } from '../ui/Page.tsx'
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
  const t = text.coach.home
  return (
    <Page title={t.title} width="wide">
      <PastRounds>
        <GameForm title={text.coach.form.title}>
          <p class="coach-solvers small">
            <span class="quiet">{t.stuck}</span>
            <a class="button plain" href={solverHref('guess')}>
              {t.guessSolver}
            </a>
            <a class="button plain" href={solverHref('reverse')}>
              {t.reverseSolver}
            </a>
          </p>
        </GameForm>
      </PastRounds>
    </Page>
  )
}

/** It follows the reviews as they come. The form is handed in, so that it is not drawn again with each. */
function PastRounds({ children }: { children: VNode }): VNode {
  const t = text.coach.trends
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
        {failed && <Alert class="card error small">{text.coach.home.unreadable}</Alert>}
        {games.length > 0 && (
          <TrendCard reviewed={reviewed} total={games.length}>
            <div class="coach-progress quiet small" data-reviewed={done}>
              {isReviewing && !isStuck && (
                <progress aria-label={t.progress} max={games.length} value={done} />
              )}
              {isStuck && <Alert>{t.failed}</Alert>}
              <span>{isReviewing ? t.reviewing(done, games.length) : t.reviewed(done)}</span>
            </div>
          </TrendCard>
        )}
      </div>
      <div class="stack">
        {past && games.length === 0 && !failed && <Welcome />}
        {games.length > 0 && <HabitCard reviewed={reviewed} isReviewing={isReviewing && !isStuck} />}
        {reviewed.length > 0 && <OpenersCard reviewed={reviewed} />}
        <GameList title={t.games.here} games={games.filter((game) => !game.isFromElsewhere)} />
        <GameList title={t.games.elsewhere} games={kept} />
      </div>
    </div>
  )
}

function Welcome(): VNode {
  const t = text.coach.home
  return (
    <Card title={t.empty}>
      <p>{t.welcome(FEWEST_ROUNDS)}</p>
      <div class="actions">
        <a class="button" href={dailyHref('guess')}>
          {t.play}
        </a>
        <a class="button" href={helpHref('coach')}>
          {t.help}
        </a>
      </div>
    </Card>
  )
}
