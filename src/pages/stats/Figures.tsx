import type { VNode } from 'preact'
import type { Game, Mode } from '../../core/origin.ts'
import { resultOf } from '../../core/result.ts'
import { clockText } from '../../core/reverse-share-text.ts'
import { type Round, statusOf } from '../../core/round.ts'
import { traitsOf, type Variant } from '../../core/variant.ts'
import { barOf, barsOf, type Stats, winPercent } from '../../history/stats.ts'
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

interface Wording {
  readonly title: string
  readonly loss: string
  bar(cost: number, isLast: boolean): { seen: string; heard: string }
  summary(stats: Stats, meanCost: number): string
}

const BY_GUESSES: Wording = {
  title: 'Guesses',
  loss: 'Lost',
  bar: (guesses) => ({ seen: String(guesses), heard: `Won in ${guesses}` }),
  summary: (_, meanCost) => (meanCost ? `${meanCost.toFixed(2)} per win` : ''),
}

const WORDING: Record<Game, Wording> = {
  guess: BY_GUESSES,
  boards: BY_GUESSES,
  reverse: {
    title: 'Hints taken',
    loss: 'Gave up',
    bar: (hints, isLast) => ({
      seen: isLast ? `${hints}+` : String(hints),
      heard: `Solved with ${counted(hints, 'hint')}${isLast ? ' or more' : ''}`,
    }),
    summary: ({ usualTime }) => (usualTime === undefined ? '' : `Usual time ${clockText(usualTime)}`),
  },
}

interface Props {
  readonly variant: Variant
  readonly stats: Stats
  /** In the order played. */
  readonly rounds: readonly Round[]
}

export function Distribution({ variant, stats, rounds }: Props): VNode {
  const wording = WORDING[traitsOf(variant).game]
  const scale = barsOf(variant)
  const bars = [
    ...stats.distribution.map((count, bar) => ({
      ...wording.bar(scale.least + bar, bar === scale.count - 1),
      count,
      isLoss: false,
    })),
    { seen: 'X', heard: wording.loss, count: stats.played - stats.won, isLoss: true },
  ]
  const cost = stats.distribution.reduce((total, count, bar) => total + count * (scale.least + bar), 0)
  const uncounted = stats.distribution.reduce((wins, count) => wins - count, stats.won)
  const tallest = Math.max(1, uncounted, ...bars.map(({ count }) => count))
  const latest = rounds.findLast((round) => statusOf(round) !== 'playing')
  const latestBar = latest && (statusOf(latest) === 'won' ? barOf(scale, resultOf(latest)) : bars.length - 1)
  return (
    <div class="stats-distribution">
      <div class="stats-caption">
        <h2>{wording.title}</h2>
        <span class="quiet small">{wording.summary(stats, cost / (stats.won - uncounted))}</span>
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
