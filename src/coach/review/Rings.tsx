import type { VNode } from 'preact'
import { Gauge } from '../../ui/Gauge.tsx'
import type { Summary } from '../../worker/guess-jobs.ts'
import { luckName, skillName } from './wording.ts'

interface Props {
  /** None until the coach has judged. The rings take the same room without it. */
  readonly summary: Summary | undefined
  readonly usualSkill?: number | undefined
  readonly isFailed?: boolean
}

export function Rings({ summary, usualSkill, isFailed }: Props): VNode {
  const skill = summary && (usualSkill === undefined ? skillName(summary.skill) : `your usual: ${usualSkill}`)
  const waiting = isFailed ? 'not available' : undefined
  return (
    <>
      <Gauge name="Skill" value={summary?.skill} detail={skill ?? waiting} />
      <Gauge
        name="Luck"
        value={summary?.luck}
        detail={summary ? luckName(summary.luck) : waiting}
        tone="gold"
      />
    </>
  )
}
