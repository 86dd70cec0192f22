import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { costOf, type Entry, isWin } from '../../core/league/entry.ts'
import { distributionOf } from '../../core/league/form.ts'
import { type LeagueGame, leagueTraits } from '../../core/league/games.ts'
import type { Entrant } from '../../core/league/table.ts'
import { Card } from '../../ui/Card.tsx'
import { figure } from '../../ui/wording.ts'
import { spokenScore } from './wording.ts'
import './Form.css'

/** How often each score came, with the commonest marked. */
export function Spread({ game, entries }: { game: LeagueGame; entries: readonly Entry[] }): VNode {
  const bars = distributionOf(game, entries)
  const tallest = Math.max(1, ...bars.map(({ count }) => count))
  const told = bars.map(({ label, count }) => `${label === 'X' ? 'not solved' : label}: ${figure(count)}`)
  return (
    <div
      class="friends-spread"
      role="img"
      aria-label={`Results by ${leagueTraits(game).guesses ? 'guesses' : 'hints'}. ${told.join(', ')}.`}
    >
      {bars.map(({ label, count }) => (
        <span key={label} class={count === tallest && label !== 'X' ? 'usual' : undefined}>
          <small>{count > 0 && figure(count)}</small>
          <i style={`--share:${count / tallest}`} />
          <b>{label}</b>
        </span>
      ))}
    </div>
  )
}

const RECENT = 12
const [WIDTH, HEIGHT, EDGE] = [120, 44, 4]

/** The latest results as a line, better ones higher. A loss is a hollow dot. */
export function Recent({ game, entries }: { game: LeagueGame; entries: readonly Entry[] }): VNode {
  const recent = entries.slice(-RECENT)
  const { guesses, boards = 1 } = leagueTraits(game)
  const [best, worst] = guesses ? [boards, guesses + 1] : [0, Math.max(4, ...recent.map(costOf))]
  const points = recent.map((entry, place) => ({
    entry,
    x: EDGE + ((RECENT - recent.length + place) * (WIDTH - 2 * EDGE)) / (RECENT - 1),
    y: EDGE + ((costOf(entry) - best) * (HEIGHT - 2 * EDGE)) / (worst - best),
  }))
  return (
    <svg
      class="friends-recent"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`Latest results, oldest first: ${recent.map((entry) => spokenScore(game, entry)).join('; ')}.`}
    >
      <path d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
      {points.map(({ entry, x, y }) => (
        <circle key={entry.number} class={isWin(game, entry) ? undefined : 'lost'} cx={x} cy={y} r={2.2} />
      ))}
    </svg>
  )
}

const FIRST_SHOWN = 8

export function FormCard({
  game,
  entrants,
  periodName,
}: {
  game: LeagueGame
  entrants: readonly Entrant[]
  periodName: string
}): VNode | null {
  const [showsAll, setShowsAll] = useState(false)
  if (entrants.length === 0) return null
  const shown = showsAll ? entrants : entrants.slice(0, FIRST_SHOWN)
  return (
    <Card title="Form" aside={periodName}>
      <p class="friends-form-key quiet small" aria-hidden="true">
        <span>{leagueTraits(game).guesses ? 'Guesses' : 'Hints'} taken</span>
        <span>Lately (up is good)</span>
      </p>
      <ul class="friends-form">
        {shown.map(({ player, entries }) => (
          <li key={player.id}>
            <b>
              <bdi>{player.name}</bdi>
            </b>
            <Spread game={game} entries={entries} />
            <Recent game={game} entries={entries} />
          </li>
        ))}
      </ul>
      {entrants.length > FIRST_SHOWN && (
        <button type="button" class="button plain" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${entrants.length}`}
        </button>
      )}
    </Card>
  )
}
