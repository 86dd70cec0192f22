import type { VNode } from 'preact'
import type { Mode } from '../../core/origin.ts'
import { resultOf } from '../../core/result.ts'
import { clockText } from '../../core/reverse-share-text.ts'
import { type Round, statusOf } from '../../core/round.ts'
import type { Variant } from '../../core/variant.ts'
import { barsOf, type Stats, winPercent } from '../../history/history.ts'
import { Distribution } from '../../play/result/Distribution.tsx'
import { counted } from '../../ui/wording.ts'

export function Headline({ stats, mode }: { stats: Stats; mode: Mode }): VNode {
  const { played, won, streak, bestStreak } = stats
  const share = played > 0 ? ` · ${winPercent(stats)}%` : ''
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

interface Props {
  readonly variant: Variant
  readonly stats: Stats
  /** In the order played. */
  readonly rounds: readonly Round[]
}

/** The distribution, under a line that sums it up. */
export function Scores({ variant, stats, rounds }: Props): VNode {
  const { least, isTimed } = barsOf(variant)
  const { distribution, won, usualTime } = stats
  const counts = distribution.reduce((total, count) => total + count, 0)
  const guesses = distribution.reduce((total, count, bar) => total + count * (least + bar), 0)
  const summary = isTimed
    ? usualTime !== undefined && `Usual time ${clockText(usualTime)}`
    : counts > 0 && `${(guesses / counts).toFixed(2)} per win`
  const latest = rounds.findLast((round) => statusOf(round) !== 'playing')
  return (
    <div class="stats-scores stack">
      <div class="card-head">
        <h2>{isTimed ? 'Hints taken' : 'Guesses'}</h2>
        <p>{summary}</p>
      </div>
      <Distribution
        variant={variant}
        stats={stats}
        marked={latest && resultOf(latest)}
        markName="with the latest"
      />
      {won > counts && (
        <p class="quiet small">
          Not shown: {counted(won - counts, 'imported win')} with no count of guesses.
        </p>
      )}
    </div>
  )
}
