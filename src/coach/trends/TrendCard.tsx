import type { ComponentChildren, VNode } from 'preact'
import { mean } from '../../core/mean.ts'
import { text } from '../../text/text.ts'
import { FEWEST_FOR_TREND, formOf, type Reviewed, smoothed } from './trends.ts'
import './TrendCard.css'

/** More dots than this run together on a phone. */
const MOST_DRAWN = 100

interface Props {
  readonly reviewed: readonly Reviewed[]
  /** How many rounds there will be once all are reviewed. */
  readonly total: number
  readonly children: ComponentChildren
}

export function TrendCard({ reviewed, total, children }: Props): VNode {
  return (
    <section class="card stack" aria-label={text.coach.trends.label}>
      <Trend name="skill" scores={reviewed.map(({ summary }) => summary.skill)} total={total} />
      <Trend name="luck" scores={reviewed.map(({ summary }) => summary.luck)} total={total} />
      {children}
    </section>
  )
}

interface TrendProps {
  readonly name: 'skill' | 'luck'
  readonly scores: readonly number[]
  readonly total: number
}

function Trend({ name, scores, total }: TrendProps): VNode {
  const t = text.coach.trends
  const form = formOf(scores)
  const score = form?.recent ?? (scores.length > 0 ? Math.round(mean(scores)) : undefined)
  const tooFew = name === 'skill' ? t.tooFew(FEWEST_FOR_TREND) : t.usualLuck
  return (
    <div class="trend" data-trend={name}>
      <h2>{t.title(name)}</h2>
      <b>{score}</b>
      <p class="quiet small">{form ? t.form(form) : total < FEWEST_FOR_TREND ? tooFew : '…'}</p>
      {/* One dot would only repeat the figure. */}
      {total > 1 && (
        <Chart name={name} scores={scores} slots={Math.min(total, MOST_DRAWN)} hasLine={form !== undefined} />
      )}
    </div>
  )
}

interface ChartProps extends Pick<TrendProps, 'name' | 'scores'> {
  /** Each round has its place from the start, so the chart fills in from the right and nothing slides. */
  readonly slots: number
  readonly hasLine: boolean
}

/** A dot for each round, a line through them, and the long run as a dashed level. */
function Chart({ name, scores, slots, hasLine }: ChartProps): VNode {
  const t = text.coach.trends
  const drawn = scores.slice(-slots)
  const floor = name === 'skill' ? Math.min(50, 25 * Math.floor(Math.min(...drawn) / 25)) : 0
  const x = (index: number): string => ((100 * (slots - drawn.length + index + 0.5)) / slots).toFixed(1)
  const y = (score: number): string => ((100 * (100 - score)) / (100 - floor)).toFixed(1)
  const points = (values: readonly number[]): string[] =>
    values.map((score, index) => `${x(index)} ${y(score)}`)
  const label =
    drawn.length > 0
      ? t.chart(name, drawn.length, Math.min(...drawn), Math.max(...drawn))
      : t.emptyChart(name)
  return (
    <div class="chart">
      <span aria-hidden="true">100</span>
      <span aria-hidden="true">{floor}</span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
        <path class="edges" d="M0 0H100M0 100H100" />
        {hasLine && <path class="level" d={`M0 ${y(Math.max(floor, mean(scores)))}H100`} />}
        <path
          class={hasLine ? 'dots' : 'dots few'}
          d={points(drawn)
            .map((point) => `M${point}h0.01`)
            .join('')}
        />
        {hasLine && <path class="line" d={`M${points(smoothed(drawn)).join('L')}`} />}
      </svg>
    </div>
  )
}
