import type { VNode } from 'preact'
import { type Text, text } from '../../text/text.ts'
import { Gauge } from '../../ui/Gauge.tsx'
import type { Summary } from '../../worker/guess-jobs.ts'

interface Props {
  /** None until the coach has judged. The rings take the same room without it. */
  readonly summary: Summary | undefined
  readonly usualSkill?: number | undefined
  readonly isFailed?: boolean
}

export function Rings({ summary, usualSkill, isFailed }: Props): VNode {
  const t = text.coach.review.rings
  const skill =
    summary && (usualSkill === undefined ? t.skills[skillBand(summary.skill)] : t.usual(usualSkill))
  const waiting = isFailed ? t.unavailable : undefined
  return (
    <>
      <Gauge name={t.skill} value={summary?.skill} detail={skill ?? waiting} />
      <Gauge
        name={t.luck}
        value={summary?.luck}
        detail={summary ? t.lucks[luckBand(summary.luck)] : waiting}
        tone="gold"
      />
    </>
  )
}

function skillBand(skill: number): keyof Text['coach']['review']['rings']['skills'] {
  if (skill === 100) return 'perfect'
  if (skill >= 90) return 'sharp'
  if (skill >= 75) return 'good'
  return skill >= 50 ? 'fair' : 'costly'
}

function luckBand(luck: number): keyof Text['coach']['review']['rings']['lucks'] {
  if (luck >= 85) return 'veryLucky'
  if (luck > 60) return 'lucky'
  if (luck >= 40) return 'even'
  return luck > 15 ? 'unlucky' : 'veryUnlucky'
}
