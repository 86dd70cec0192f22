import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { costOf, type Entry, isWin } from '../../core/league/entry.ts'
import { distributionOf, winningScale } from '../../core/league/form.ts'
import type { Table } from '../../core/league/games.ts'
import { text } from '../../text/text.ts'
import { Histogram } from '../../ui/Histogram.tsx'
import './Form.css'

/** How often each score came, with the commonest marked. */
export function Spread({ table, entries }: { table: Table; entries: readonly Entry[] }): VNode {
  const bars = useMemo(() => distributionOf(table, entries), [table, entries])
  const tallest = Math.max(1, ...bars.map(({ count }) => count))
  return (
    <div class="friends-spread" role="img" aria-label={text.friends.profile.spread(table, bars)}>
      <Histogram
        layout="columns"
        bars={bars.map(({ label, count }) => ({
          label,
          count,
          figure: text.formats.number(count),
          isMarked: count === tallest && label !== 'X',
        }))}
      />
    </div>
  )
}

const RECENT = 12
const [WIDTH, HEIGHT, EDGE] = [120, 44, 4]

/** The latest results as a line, better ones higher. A loss is a hollow dot. */
export function Recent({ table, entries }: { table: Table; entries: readonly Entry[] }): VNode {
  const recent = entries.slice(-RECENT)
  const { least: best, most } = winningScale(table)
  const worst = Math.max(most + 1, ...recent.map(costOf))
  const points = recent.map((entry, place) => ({
    entry,
    x: EDGE + ((RECENT - recent.length + place) * (WIDTH - 2 * EDGE)) / (RECENT - 1),
    y: EDGE + ((costOf(entry) - best) * (HEIGHT - 2 * EDGE)) / (worst - best),
  }))
  return (
    <svg
      class="friends-recent"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={text.friends.profile.recent(table, recent)}
    >
      <path d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
      {points.map(({ entry, x, y }) => (
        <circle key={entry.number} class={isWin(table, entry) ? undefined : 'lost'} cx={x} cy={y} r={2.2} />
      ))}
    </svg>
  )
}
