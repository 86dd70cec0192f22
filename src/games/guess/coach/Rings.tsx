import type { VNode } from 'preact'
import type { Summary } from '../../../worker/guess-jobs.ts'
import { luckName, skillName } from './wording.ts'
import './Rings.css'

interface Props {
  /** None until the coach has judged. The rings take the same room without it. */
  readonly summary: Pick<Summary, 'skill' | 'luck'> | undefined
  readonly usualSkill?: number | undefined
  readonly isFailed?: boolean
}

export function Rings({ summary, usualSkill, isFailed }: Props): VNode {
  const skillNote =
    summary && (usualSkill === undefined ? skillName(summary.skill) : `your usual: ${usualSkill}`)
  const waiting = isFailed ? 'not available' : '…'
  return (
    <div class="rings">
      <Ring name="Skill" score={summary?.skill} note={skillNote ?? waiting} />
      <Ring name="Luck" score={summary?.luck} note={summary ? luckName(summary.luck) : waiting} />
    </div>
  )
}

function Ring({ name, score, note }: { name: string; score: number | undefined; note: string }): VNode {
  return (
    <p class="ring" data-ring={name.toLowerCase()}>
      <b>{name}</b>{' '}
      <span class="dial">
        <svg viewBox="0 0 36 36" aria-hidden="true">
          <circle cx="18" cy="18" r="16" />
          <circle cx="18" cy="18" r="16" pathLength="100" style={`stroke-dasharray:${score ?? 0} 100`} />
        </svg>
        {score}
      </span>{' '}
      <span class="quiet">{note.toLowerCase()}</span>
    </p>
  )
}
