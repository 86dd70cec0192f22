import type { VNode } from 'preact'
import './Gauge.css'

interface Props {
  readonly name: string
  /** From 0 to 100. Until it is known, the ring stands empty at its full size. */
  readonly value: number | undefined
  /** A few words on what the figure means. */
  readonly detail?: string | undefined
  readonly tone?: 'green' | 'gold'
}

/** A figure out of 100, in a ring. `--ring` sets its size. */
export function Gauge({ name, value, detail, tone = 'green' }: Props): VNode {
  return (
    <div class={`dial ${tone}`}>
      <p>
        <b>{name}</b> <span class="quiet">{detail}</span>
      </p>
      <span class="dial-ring">
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <circle cx="20" cy="20" r="18" />
          <circle cx="20" cy="20" r="18" pathLength={100} style={`stroke-dashoffset:${100 - (value ?? 0)}`} />
        </svg>
        {value !== undefined && <b key={value}>{Math.round(value)}</b>}
      </span>
    </div>
  )
}
