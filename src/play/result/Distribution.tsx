import type { VNode } from 'preact'
import type { Result } from '../../core/result.ts'
import { barOf, chartedBars, scaleOf } from '../../core/stats/distribution.ts'
import type { Variant } from '../../core/variant.ts'
import type { Stats } from '../../history/history.ts'
import { text } from '../../text/text.ts'
import { Histogram } from '../../ui/Histogram.tsx'
import './Distribution.css'

interface Props {
  readonly variant: Variant
  readonly stats: Stats
  /** The finished round whose column stands out, and which round that is. */
  readonly marked: Result | undefined
  readonly markedAs: 'this' | 'latest'
}

/** How a player's rounds have ended, one column for each score and one for losses. It fills its parent's height. */
export function Distribution({ variant, stats, marked, markedAs }: Props): VNode {
  const scale = scaleOf(variant)
  const lossBar = stats.distribution.length
  const markedBar = marked && (marked.status === 'won' ? barOf(scale, marked.costs[0]) : lossBar)
  const says = text.stats.distribution[scale.isOfHints ? 'hints' : 'guesses']
  const bars = chartedBars(scale, stats).map((bar, place) => {
    const score = scale.least + place
    const isMarked = place === markedBar
    const mark = isMarked ? markedAs : undefined
    const spoken =
      place === lossBar ? says.lost(bar.count, mark) : says.won(score, bar.count, mark, score === scale.most)
    return { ...bar, figure: String(bar.count), spoken, isMarked }
  })
  if (bars.length > 0) return <Histogram name={says.name} bars={bars} layout="columns" />
  const { played, won, distribution } = stats
  const areAlike = played > 1 && (won === 0 || distribution.includes(played))
  const { allAlike, toCome } = text.stats.distribution
  return <p class="no-chart quiet">{areAlike ? allAlike(played) : toCome}</p>
}
