import type { VNode } from 'preact'
import { useRef, useState } from 'preact/hooks'
import type { Filling } from '../../../core/reverse-round.ts'
import type { Job } from '../../../play/use-job.ts'
import { Switch } from '../../../ui/Switch.tsx'
import { RULE_NAMES } from '../../../ui/wording.ts'
import type { PinnedGrid, SolvedGrid } from '../../../worker/reverse-jobs.ts'
import { obstacleText } from '../editor/fault-wording.ts'
import { RowFindings } from './RowFindings.tsx'

interface Props {
  readonly grid: PinnedGrid
  readonly job: Job<'solveGrid'>
  readonly onPins: (pins: Filling) => void
}

export function Findings({ grid: { answer, rows, rule, pins }, job, onPins }: Props): VNode {
  const fresh = job.kind === 'done' ? job.result : job.kind === 'running' ? job.progress : undefined
  // The lists stay while a pin is worked out, so that they keep their focus and their place.
  const latest = useRef<SolvedGrid | undefined>(undefined)
  latest.current = fresh ?? latest.current
  const solved = latest.current
  const verdict = fresh?.verdict
  const [hidesDeadEnds, setHidesDeadEnds] = useState(false)
  const isPinned = pins.some(Boolean)
  // The first solution is the plainest there is. The answer is given, however rare.
  const needsRareWord =
    verdict?.kind === 'solvable' &&
    fresh?.rows.some(
      ({ words, everyday }, row) =>
        !pins[row] &&
        words.slice(everyday).some((word) => word !== answer && word === verdict.solutions[0]?.[row]),
    )
  const proviso = needsRareWord ? `, but ${isPinned ? 'with your pins ' : ''}only in rare words` : ''

  return (
    <>
      <p class="error" role="alert">
        {job.kind === 'failed' && job.message}
        {verdict?.kind === 'unsolvable' &&
          `${verdict.obstacle.kind.includes('pins') ? '' : 'Nothing fits. '}${obstacleText(verdict.obstacle, answer, rule, pins)}`}
      </p>
      <p role="status">
        {!verdict && job.kind === 'running' && 'Searching…'}
        {verdict?.kind === 'solvable' &&
          `This can be solved under ${RULE_NAMES[rule]}${proviso}. Tap a word to pin it.`}
      </p>
      {rule !== 'free' && (
        <Switch
          label="Hide dead ends"
          detail="Words that no whole solution has"
          isOn={hidesDeadEnds}
          onChange={setHidesDeadEnds}
        />
      )}
      {solved?.rows.map((found, row) => (
        <RowFindings
          key={row}
          row={row}
          clues={rows[row] ?? []}
          found={found}
          pin={pins[row]}
          hidesDeadEnds={hidesDeadEnds && rule !== 'free'}
          onPin={(word) => onPins(pins.with(row, pins[row] === word ? undefined : word))}
        />
      ))}
      {verdict?.kind === 'solvable' && rows.length > 1 && (
        <section class="card stack">
          <h2>Whole solutions{isPinned && ', with your pins'}</h2>
          <ul class="solutions" translate={false}>
            {verdict.solutions.map((words) => (
              <li key={words.join()}>{words.join(' ').toUpperCase()}</li>
            ))}
          </ul>
        </section>
      )}
      {isPinned && (
        <button type="button" class="button" onClick={() => onPins(rows.map(() => undefined))}>
          Unpin all
        </button>
      )}
    </>
  )
}
