import type { VNode } from 'preact'
import { Icon } from '../../ui/Icon.tsx'
import './Streak.css'

const FLAME = 'M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5 0 2 1 3 2 3 0-4 0-8 2-11'

/** A week earns the flame, a month a tile, and a hundred days the folded corner. A milestone is all gold. */
export function Streak({ days, isMilestone }: { days: number; isMilestone: boolean }): VNode {
  const rank = isMilestone ? 'milestone' : days >= 100 ? 'hundred' : days >= 30 ? 'month' : ''
  return (
    <p class={`streak ${rank}`}>
      <b>
        {days >= 7 && <Icon path={FLAME} />}
        {days}
      </b>{' '}
      day streak
    </p>
  )
}
