import type { VNode } from 'preact'
import './ShrinkingBar.css'

interface Props {
  /** The count that fills the bar. */
  readonly all: number
  readonly before?: number
  readonly after: number
}

/** On a log scale, so that halving the words always takes the same length off. Put the numbers beside it. */
export function ShrinkingBar({ all, before = 0, after }: Props): VNode {
  const share = (count: number): string => `--share:${Math.log1p(count) / Math.log1p(all)}`
  return (
    <span class="shrinking-bar" aria-hidden="true">
      <span class="before" style={share(before)} />
      <span class="after" style={share(after)} />
    </span>
  )
}
