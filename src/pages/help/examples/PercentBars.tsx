import type { VNode } from 'preact'
import { text } from '../../../text/text.ts'
import './PercentBars.css'

/** Percentages by name, as bars. */
export function PercentBars({ title, percents }: { title: string; percents: Record<string, number> }): VNode {
  return (
    <figure class="percent-bars card small">
      <figcaption class="quiet">{title}</figcaption>
      {Object.entries(percents).map(([name, percent]) => (
        <p key={name} style={`--percent:${percent}%`}>
          <span>{name}</span> <b>{text.formats.percent(percent / 100)}</b>
        </p>
      ))}
    </figure>
  )
}
