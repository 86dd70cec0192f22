import type { VNode } from 'preact'
import type { Mode } from '../../core/origin.ts'
import { resultOf } from '../../core/result.ts'
import { clockText } from '../../core/reverse-share-text.ts'
import { type Round, statusOf } from '../../core/round.ts'
import { chartedBars, scaleOf } from '../../core/stats/distribution.ts'
import type { Variant } from '../../core/variant.ts'
import { type Stats, winPercent } from '../../history/history.ts'
import { Distribution } from '../../play/result/Distribution.tsx'
import { text } from '../../text/text.ts'

export function Headline({ stats, mode }: { stats: Stats; mode: Mode }): VNode {
  const { played, won, streak, bestStreak } = stats
  const says = text.stats.figures
  const figures = [
    ['played', played, says.played],
    ['won', won, played > 0 ? says.wonShare(winPercent(stats) / 100) : says.won],
    ['streak', streak, mode === 'daily' ? says.dayStreak : says.winsInARow],
    ['best-streak', bestStreak, mode === 'daily' ? says.bestStreak : says.bestRun],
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
export function Scores({ variant, stats, rounds }: Props): VNode | null {
  const says = text.stats.figures
  const { least, isOfHints } = scaleOf(variant)
  const { distribution, won, usualTime } = stats
  const counts = distribution.reduce((total, count) => total + count, 0)
  const guesses = distribution.reduce((total, count, bar) => total + count * (least + bar), 0)
  const summary = isOfHints
    ? usualTime !== undefined && says.usualTime(clockText(usualTime))
    : counts > 0 && says.guessesPerWin(guesses / counts)
  const bars = chartedBars(scaleOf(variant), stats)
  if (bars.length === 0 && (isOfHints || won === 0)) return null
  const lossesNotShown = bars.length === distribution.length ? stats.played - won : 0
  const latest = rounds.findLast((round) => statusOf(round) !== 'playing')
  return (
    <div class="stats-scores stack">
      <div class="card-head">
        <h2>{isOfHints ? says.hints : says.guesses}</h2>
        <p>{summary}</p>
      </div>
      {bars.length > 0 && (
        <Distribution variant={variant} stats={stats} marked={latest && resultOf(latest)} markedAs="latest" />
      )}
      {won > counts && <p class="quiet small">{says.notShown(won - counts, lossesNotShown)}</p>}
    </div>
  )
}
