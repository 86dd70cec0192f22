import type { VNode } from 'preact'
import { text } from '../../../text/text.ts'
import { Histogram } from '../../../ui/Histogram.tsx'

export function PercentBars({ title, percents }: { title: string; percents: Record<string, number> }): VNode {
  const bars = Object.entries(percents).map(([label, count]) => ({
    label,
    count,
    figure: text.formats.percent(count / 100),
  }))
  return (
    <figure class="card small">
      <figcaption class="quiet">{title}</figcaption>
      <Histogram bars={bars} full={100} layout="rows" />
    </figure>
  )
}
