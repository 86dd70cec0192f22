import type { VNode } from 'preact'
import type { Mode } from '../../core/origin.ts'
import type { Stats } from '../../history/stats.ts'

export function Headline({ stats, mode }: { stats: Stats; mode: Mode }): VNode {
  const { played, won, streak, bestStreak } = stats
  // Rounded down, so that 100% means every round.
  const share = played > 0 ? ` · ${Math.floor((100 * won) / played)}%` : ''
  const figures = [
    ['played', played, 'Played'],
    ['won', won, `Won${share}`],
    ['streak', streak, mode === 'daily' ? 'Day streak' : 'Wins in a row'],
    ['best-streak', bestStreak, mode === 'daily' ? 'Best streak' : 'Best run'],
  ] as const
  return (
    <dl class="stats-headline">
      {figures.map(([stat, figure, name]) => (
        <div key={stat}>
          <dt>{name}</dt>
          <dd data-stat={stat}>{figure}</dd>
        </div>
      ))}
    </dl>
  )
}
