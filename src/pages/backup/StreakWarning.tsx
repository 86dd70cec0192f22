import type { VNode } from 'preact'
import { type Baseline, baselineFrom, type Figures } from '../../history/baseline.ts'
import { countStreak } from '../../history/stats.ts'
import { history, useHistory } from '../../play/history.ts'
import { figure } from '../../ui/wording.ts'

interface Props {
  readonly earlier: Baseline
  /** What takes its place, if anything. */
  readonly figures: Figures | undefined
}

/** New figures count from today, so even the same ones again can cost the days that were won since. */
export function StreakWarning({ earlier, figures }: Props): VNode | null {
  const dailies = useHistory(() => history.list('guess', 'daily'), [])
  if (!dailies || dailies.failed) return null
  const now = Date.now()
  const before = countStreak(dailies.rounds, earlier, now).current
  const after = countStreak(dailies.rounds, figures && baselineFrom(figures, now), now).current
  return after < before ? (
    <p class="small error" role="status">
      Your streak would go from {figure(before)} to {figure(after)}.
    </p>
  ) : null
}
