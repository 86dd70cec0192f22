import type { VNode } from 'preact'
import { useRef, useState } from 'preact/hooks'
import type { Filling } from '../../../core/reverse-round.ts'
import type { Job } from '../../../play/use-job.ts'
import { text } from '../../../text/text.ts'
import { Alert, News } from '../../../ui/Live.tsx'
import { Switch } from '../../../ui/Switch.tsx'
import type { PinnedGrid, SolvedGrid } from '../../../worker/reverse-jobs.ts'
import { RowFindings } from './RowFindings.tsx'

interface Props {
  readonly grid: PinnedGrid
  readonly job: Job<'solveGrid'>
  readonly onPins: (pins: Filling) => void
}

export function GridFindings({ grid: { answer, rows, rule, pins }, job, onPins }: Props): VNode {
  const fresh = job.kind === 'done' ? job.result : job.kind === 'running' ? job.progress : undefined
  // The lists stay while a pin is worked out, so that they keep their focus and their place.
  const latest = useRef<SolvedGrid | undefined>(undefined)
  latest.current = fresh ?? latest.current
  const solved = latest.current
  const verdict = fresh?.verdict
  const [hidesDeadEnds, setHidesDeadEnds] = useState(false)
  const isPinned = pins.some(Boolean)
  // If the first solution has a rare word, so has every other. The answer itself does not count.
  const needsRareWord =
    verdict?.kind === 'solvable' &&
    fresh?.rows.some(
      ({ words, everyday }, row) =>
        !pins[row] &&
        words.slice(everyday).some((word) => word !== answer && word === verdict.solutions[0]?.[row]),
    )
  const solver = text.reverseSolver

  return (
    <>
      <Alert class="error">
        {job.kind === 'failed' && job.message}
        {verdict?.kind === 'unsolvable' &&
          `${verdict.obstacle.kind.includes('pins') ? '' : `${solver.nothingFits} `}${text.reverseEditor.obstacle(verdict.obstacle, answer, rule, pins)}`}
      </Alert>
      <News>
        {!verdict && job.kind === 'running' && solver.searching}
        {verdict?.kind === 'solvable' &&
          `${needsRareWord ? solver.onlyRare(rule, isPinned) : solver.solvable(rule)} ${solver.tapToPin}`}
      </News>
      {rule !== 'free' && (
        <Switch
          label={solver.hideDeadEnds}
          detail={solver.whatDeadEndsAre}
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
          <h2>{isPinned ? solver.pinnedSolutions : solver.solutions}</h2>
          <ul class="bare-list solutions" translate={false}>
            {verdict.solutions.map((words) => (
              <li key={words.join()}>{words.join(' ').toUpperCase()}</li>
            ))}
          </ul>
        </section>
      )}
      {isPinned && (
        <button type="button" class="button" onClick={() => onPins(rows.map(() => undefined))}>
          {solver.unpinAll}
        </button>
      )}
    </>
  )
}
