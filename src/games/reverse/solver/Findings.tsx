import type { VNode } from 'preact'
import type { Filling } from '../../../core/reverse-round.ts'
import type { Rule } from '../../../core/rules.ts'
import type { Clues } from '../../../core/score.ts'
import { isWord, type Word } from '../../../core/word.ts'
import { keep, kept } from '../../../platform/kept.ts'
import { useJob } from '../../../play/use-job.ts'
import { RULE_NAMES } from '../../../ui/wording.ts'
import { obstacleText } from '../editor/fault-wording.ts'
import { Outcome } from '../editor/Outcome.tsx'
import { paintedText } from '../editor/use-grid.ts'
import { RowFindings } from './RowFindings.tsx'

const PINS = 'reverse-solver/pins'

interface Props {
  readonly answer: Word
  readonly rows: readonly Clues[]
  readonly rule: Rule
}

export function Findings({ answer, rows, rule }: Props): VNode {
  // Pins belong to one answer and one set of rows.
  const grid = `${answer} ${paintedText(rows)}`
  const [keptGrid, ...keptPins] = kept(PINS).split(',')
  const pins = rows.map((_, row) => (keptGrid === grid && isWord(keptPins[row]) ? keptPins[row] : undefined))
  const setPins = (next: Filling): boolean => keep(PINS, [grid, ...next].join())
  const job = useJob('solveGrid', { answer, rows, rule, pins })
  const fresh = job.kind === 'done' ? job.result : job.kind === 'running' ? job.progress : undefined
  const solved = fresh ?? (job.kind === 'running' ? job.previous : undefined)
  const verdict = fresh?.verdict
  const isPinned = pins.some(Boolean)

  return (
    <Outcome
      news={solved && (solved.verdict?.kind === 'unsolvable' ? 'No solution: see why' : 'See the words')}
    >
      <p class="error" role="alert">
        {job.kind === 'failed' && job.message}
        {verdict?.kind === 'unsolvable' &&
          `Nothing fits. ${obstacleText(verdict.obstacle, answer, rule, pins)}`}
      </p>
      <p role="status">
        {!verdict && job.kind === 'running' && 'Searching…'}
        {verdict?.kind === 'solvable' &&
          `This can be solved under ${RULE_NAMES[rule]}. Tap a word to pin it.`}
      </p>
      {solved?.rows.map((found, row) => (
        <RowFindings
          key={row}
          row={row}
          clues={rows[row] ?? []}
          found={found}
          pin={pins[row]}
          onPin={(word) => setPins(pins.with(row, pins[row] === word ? undefined : word))}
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
        <button type="button" class="button" onClick={() => setPins(rows.map(() => undefined))}>
          Unpin all
        </button>
      )}
    </Outcome>
  )
}
