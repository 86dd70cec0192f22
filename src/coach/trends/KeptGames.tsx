import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import { isWon } from '../../core/played-round.ts'
import { localDay } from '../../platform/clock.ts'
import { gameReviewHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import type { PastGame } from './past-games.ts'
import { summaries } from './summaries.ts'
import './KeptGames.css'

const FIRST_SHOWN = 4
const MORE_SHOWN = 20

/** Stats lists the rounds that were played here. These are the newest first, each a link to its review. `games` are oldest first. */
export function KeptGames({ games }: { games: readonly PastGame[] }): VNode | null {
  const t = text.coach.trends.games
  const [limit, setLimit] = useState(FIRST_SHOWN)
  if (games.length === 0) return null
  return (
    <Card title={t.title} class="game-list">
      <ul class="bare-list">
        {games
          .slice(-limit)
          .reverse()
          .map(({ round, code, at }) => {
            const summary = summaries.value?.get(code)?.summary
            return (
              <li key={code}>
                <a href={gameReviewHref(code)}>
                  <span>
                    <b translate={false}>{round.answer.toUpperCase()}</b>{' '}
                    <span class="quiet">
                      {isWon(round) ? round.rows.length : 'X'}/{MAX_GUESSES}
                      {at > 0 && ` · ${text.dates.short(localDay(at))}`}
                    </span>
                  </span>{' '}
                  {summary && <span class="quiet">{t.skill(<b>{summary.skill}</b>)}</span>}
                </a>
              </li>
            )
          })}
      </ul>
      {games.length > limit && (
        <button type="button" class="button plain" onClick={() => setLimit(limit + MORE_SHOWN)}>
          {t.older}
        </button>
      )}
    </Card>
  )
}
