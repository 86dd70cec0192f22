import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { Language } from '../core/language/language.ts'
import { kept } from '../platform/kept.ts'
import { wordsLanguage } from '../platform/words-language.ts'
import { takeHanded } from '../routing/handed.ts'
import { HOME, helpHref, solverHref } from '../routing/routes.ts'
import { text } from '../text/text.ts'
import { Card } from '../ui/Card.tsx'
import { Alert, News } from '../ui/Live.tsx'
import { Page } from '../ui/Page.tsx'
import type { SeenBoard } from '../worker/vision-jobs.ts'
import { GameForm } from './elsewhere/GameForm.tsx'
import { GAME_FORM } from './elsewhere/game-form.ts'
import { CheckPage } from './screenshot/CheckPage.tsx'
import { type ReadScreenshot, readScreenshot } from './screenshot/read-screenshot.ts'
import { HabitCard } from './trends/HabitCard.tsx'
import { KeptGames } from './trends/KeptGames.tsx'
import { OpenersCard } from './trends/OpenersCard.tsx'
import { usePast } from './trends/past-games.ts'
import { isCurrent, summaries } from './trends/summaries.ts'
import { TrendCard } from './trends/TrendCard.tsx'
import { FEWEST_ROUNDS, type Reviewed } from './trends/trends.ts'
import './CoachHome.css'

export function CoachHome(): VNode {
  const t = text.coach.home
  const [given] = useState(() => takeHanded('coach'))
  // Or why it was refused.
  const [screenshot, setScreenshot] = useState<ReadScreenshot | string>()
  const [isReading, setReading] = useState(given instanceof File)
  const read = async (source: Blob | SeenBoard, language: Language): Promise<void> => {
    setScreenshot(await readScreenshot(source, language))
    setReading(false)
  }
  useLayoutEffect(() => void (given instanceof File && read(given, wordsLanguage.value)), [])

  const closeBoard = (): void => {
    setScreenshot(undefined)
    scrollTo(0, 0)
  }

  if (typeof screenshot === 'object')
    return (
      <CheckPage
        key={screenshot.language}
        read={screenshot}
        onLanguage={(language) => read(screenshot.board, language)}
        onClose={closeBoard}
      />
    )
  const { about, reading } = text.coach.screenshot
  const note = (
    <>
      <Alert class="error small">{screenshot}</Alert>
      <News class="quiet small">{isReading ? reading : !screenshot && !kept(GAME_FORM.grid) && about}</News>
    </>
  )
  return (
    <Page title={t.title} width="wide">
      <PastRounds isPaused={isReading}>
        <GameForm
          title={text.coach.form.title}
          pasted={typeof given === 'string' ? given : undefined}
          note={note}
        >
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
function PastRounds({ isPaused, children }: { isPaused: boolean; children: VNode }): VNode {
  const t = text.coach.trends
  const { past, isStuck } = usePast(isPaused)
  const cache = summaries.value
  const { games = [], kept: keptGames = [], failed } = past ?? {}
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
        {games.length > 0 && <HabitCard reviewed={reviewed} isReviewing={isReviewing && !isStuck} />}
      </div>
      <div class="stack">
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
        {past && games.length === 0 && !failed && <Welcome />}
        {reviewed.length > 0 && <OpenersCard reviewed={reviewed} />}
        <KeptGames games={keptGames} />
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
        <a class="button" href={HOME}>
          {t.play}
        </a>
        <a class="button" href={helpHref('coach')}>
          {t.help}
        </a>
      </div>
    </Card>
  )
}
