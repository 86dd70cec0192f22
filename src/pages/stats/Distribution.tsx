import type { VNode } from 'preact'
import type { Game } from '../../core/origin.ts'
import { clockText } from '../../core/reverse-share-text.ts'
import { type Round, statusOf } from '../../core/round.ts'
import { barOf, lastPlayedAt, MANY_HINTS, type Stats } from '../../history/stats.ts'
import { counted } from '../../ui/wording.ts'

interface Props {
  readonly game: Game
  readonly stats: Stats
  readonly rounds: readonly Round[]
}

function barName(game: Game, bar: number): { seen: string; heard: string } {
  if (game === 'guess') return { seen: String(bar + 1), heard: `Won in ${bar + 1}` }
  if (bar === MANY_HINTS) return { seen: `${bar}+`, heard: `Solved with ${bar} hints or more` }
  return { seen: String(bar), heard: `Solved with ${counted(bar, 'hint')}` }
}

function summary(game: Game, { distribution, usualTime }: Stats): string {
  if (game === 'reverse') return usualTime === undefined ? '' : `Usual time ${clockText(usualTime)}`
  const wins = distribution.reduce((total, count) => total + count, 0)
  const guesses = distribution.reduce((total, count, bar) => total + count * (bar + 1), 0)
  return wins > 0 ? `${(guesses / wins).toFixed(2)} per win` : ''
}

export function Distribution({ game, stats, rounds }: Props): VNode {
  const bars = [
    ...stats.distribution.map((count, bar) => ({ ...barName(game, bar), count, isLoss: false })),
    {
      seen: 'X',
      heard: game === 'guess' ? 'Lost' : 'Gave up',
      count: stats.played - stats.won,
      isLoss: true,
    },
  ]
  const uncounted = stats.distribution.reduce((wins, count) => wins - count, stats.won)
  const tallest = Math.max(1, uncounted, ...bars.map(({ count }) => count))
  const latest = rounds.reduce<Round | undefined>(
    (best, round) =>
      (!best || lastPlayedAt(round) >= lastPlayedAt(best)) && statusOf(round) !== 'playing' ? round : best,
    undefined,
  )
  const latestBar = latest && (statusOf(latest) === 'won' ? barOf(latest) : bars.length - 1)
  return (
    <div class="stats-distribution">
      <div class="stats-caption">
        <h2>{game === 'guess' ? 'Guesses' : 'Hints taken'}</h2>
        <span class="quiet small">{summary(game, stats)}</span>
      </div>
      <ol>
        {bars.map(({ seen, heard, count, isLoss }, bar) => (
          <li key={seen} data-bar={seen} data-count={count}>
            <b aria-hidden="true">{seen}</b>
            <span class="unseen">{heard}:</span>
            <span class={isLoss ? 'stats-bar loss' : 'stats-bar'} style={`--share:${count / tallest}`} />
            <span>
              {count}
              {bar === latestBar && <small class="quiet"> latest</small>}
            </span>
          </li>
        ))}
      </ol>
      {uncounted > 0 && (
        <p class="quiet small">Not shown: {counted(uncounted, 'imported win')} with no count of guesses.</p>
      )}
    </div>
  )
}
