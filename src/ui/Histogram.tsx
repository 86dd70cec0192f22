import type { VNode } from 'preact'
import './Histogram.css'

export interface HistogramBar {
  readonly label: string
  readonly count: number
  /** Written beside the bar. */
  readonly figure: string
  /** What a screen reader says, if the label and figure are not enough. */
  readonly spoken?: string
  readonly isMarked?: boolean
}

interface Props {
  readonly name?: string
  readonly bars: readonly HistogramBar[]
  /** The count that fills a bar; otherwise the greatest. */
  readonly full?: number
  /** Rows have room for long labels. Columns fill their parent's height. */
  readonly layout: 'columns' | 'rows'
}

export function Histogram({
  name,
  bars,
  layout,
  full = Math.max(1, ...bars.map(({ count }) => count)),
}: Props): VNode {
  return (
    <ol class={`bare-list histogram in-${layout}`} aria-label={name}>
      {bars.map(({ label, count, figure, spoken, isMarked }) => (
        <li key={label} data-bar={label} data-count={count} aria-current={isMarked || undefined}>
          {spoken && <span class="unseen">{spoken}</span>}
          <b aria-hidden={!!spoken}>{label}</b> <i style={`--share:${count / full}`} />
          <small aria-hidden={!!spoken}>{figure}</small>
        </li>
      ))}
    </ol>
  )
}
