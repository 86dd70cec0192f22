import type { VNode } from 'preact'
import type { Result } from '../../core/result.ts'
import type { Variant } from '../../core/variant.ts'
import { barOf, barsOf, type Stats } from '../../history/history.ts'
import { counted } from '../../ui/wording.ts'
import './Distribution.css'

interface Props {
  readonly variant: Variant
  readonly stats: Stats
  /** The finished round whose column stands out, and what to call it. */
  readonly marked: Result | undefined
  readonly markName: string
}

/** How a player's rounds have ended, one column for each score and one for losses. It fills its parent's height. */
export function Distribution({ variant, stats, marked, markName }: Props): VNode {
  const scale = barsOf(variant)
  const wins = stats.distribution.map((count, bar) => {
    const cost = scale.least + bar
    if (!scale.isTimed) return { seen: String(cost), heard: `Won in ${cost}`, count }
    const isLast = bar === scale.count - 1
    const heard = `Solved with ${counted(cost, 'hint')}${isLast ? ' or more' : ''}`
    return { seen: isLast ? `${cost}+` : String(cost), heard, count }
  })
  const bars = [
    ...wins,
    { seen: 'X', heard: scale.isTimed ? 'Gave up' : 'Lost', count: stats.played - stats.won },
  ]
  const tallest = Math.max(1, ...bars.map(({ count }) => count))
  const markedBar = marked && (marked.status === 'won' ? barOf(scale, marked) : wins.length)
  return (
    <ol class="distribution" aria-label={`Your rounds by ${scale.isTimed ? 'hints taken' : 'guesses'}`}>
      {bars.map(({ seen, heard, count }, bar) => (
        <li key={seen} data-bar={seen} data-count={count} aria-current={bar === markedBar || undefined}>
          <span class="unseen">{heard}: </span>
          <small>{count}</small>
          {bar === markedBar && <span class="unseen">, {markName}</span>}
          <i style={`--share:${count / tallest}`} />
          <b aria-hidden="true">{seen}</b>
        </li>
      ))}
    </ol>
  )
}
