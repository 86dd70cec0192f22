import type { VNode } from 'preact'
import { text } from '../../text/text.ts'
import { Icon } from '../../ui/Icon.tsx'
import './StreakBadge.css'

const FLAME = 'M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5 0 2 1 3 2 3 0-4 0-8 2-11'

/** A week earns the flame, a month a tile, and a hundred days the folded corner. A milestone is all gold. */
export function StreakBadge({ days, isMilestone }: { days: number; isMilestone: boolean }): VNode {
  const rank = isMilestone ? 'milestone' : days >= 100 ? 'hundred' : days >= 30 ? 'month' : ''
  return (
    <p class={`streak ${rank}`}>
      {text.result.streak(
        <b>
          {days >= 7 && <Icon path={FLAME} />}
          {days}
        </b>,
      )}
    </p>
  )
}
