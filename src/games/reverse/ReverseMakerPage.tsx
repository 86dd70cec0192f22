import type { VNode } from 'preact'
import { reverseCode } from '../../core/reverse-code.ts'
import { MAX_REVERSE_ROWS } from '../../core/reverse-round.ts'
import { isSolved } from '../../core/score.ts'
import { customHref } from '../../play/routes.ts'
import { MadeLink } from '../../play/ShareButtons.tsx'
import { useJob } from '../../play/use-job.ts'
import { Page } from '../../ui/Page.tsx'
import { counted } from '../../ui/wording.ts'
import type { Appraisal, Grade } from '../../worker/reverse-jobs.ts'
import { obstacleText } from './editor/fault-wording.ts'
import { GridEditor } from './editor/GridEditor.tsx'
import { Outcome } from './editor/Outcome.tsx'
import { useGrid } from './editor/use-grid.ts'
import { rowsText } from './wording.ts'

const GRADE_TEXTS: Record<Grade, string> = {
  trivial: 'Very easy: gentler than any Daily.',
  free: 'Easy: like a Daily early in the week.',
  hard: 'Moderate: like a midweek Daily.',
  strict: 'Tough: like a weekend Daily.',
  fiendish: 'Fiendish: tougher than any Daily.',
}

export function ReverseMakerPage(): VNode {
  const grid = useGrid('maker')
  const { answer, rule } = grid
  const rows = grid.rows.filter((clues, row) => row < grid.rows.length - 1 || !isSolved(clues))
  // A tap on the answer's row of a full grid makes a seventh.
  const isTooTall = rows.length > MAX_REVERSE_ROWS
  const job = useJob(
    'appraiseGrid',
    answer && rows.length > 0 && !isTooTall ? { answer, rows, rule } : undefined,
  )
  const appraisal = job.kind === 'done' ? job.result : undefined
  const known = job.kind === 'running' ? job.previous : appraisal

  const waitingFor = answer
    ? 'Give it at least one row that is not the answer.'
    : 'Give it an answer of five letters.'
  return (
    <Page
      title="Make a Reverse puzzle"
      lead="Your friend sees the answer and the clues, and finds words that earn them."
    >
      <GridEditor grid={grid} takesWords />
      <Outcome news={known && (known.kind === 'unsolvable' ? 'No solution: see why' : 'See your link')}>
        <p role="status">
          {job.kind === 'idle' && !isTooTall && <span class="quiet">{waitingFor}</span>}
          {job.kind === 'running' && <span class="quiet">Checking…</span>}
          {appraisal && <Verdict appraisal={appraisal} />}
        </p>
        <p class="error" role="alert">
          {isTooTall &&
            `A puzzle can have at most ${MAX_REVERSE_ROWS} rows, and this has ${rows.length}. Remove one.`}
          {job.kind === 'failed' && job.message}
          {answer &&
            appraisal?.kind === 'unsolvable' &&
            `This cannot be solved. ${obstacleText(appraisal.obstacle, answer, rule)}`}
        </p>
        {answer && appraisal && appraisal.kind !== 'unsolvable' && (
          <MadeLink
            href={customHref('reverse', reverseCode({ puzzle: { answer, rows, guesses: [] }, rule }))}
          />
        )}
      </Outcome>
    </Page>
  )
}

function Verdict({ appraisal }: { appraisal: Appraisal }): VNode | null {
  if (!('code' in appraisal)) return null
  if (appraisal.kind === 'rare') {
    return (
      <>
        <b>Fiendish.</b> It can be solved, but only with rare words: see {rowsText(appraisal.rows)}.
      </>
    )
  }
  const { grade, tightest, difficulty } = appraisal
  return (
    <>
      <b>{GRADE_TEXTS[grade]}</b> It can be solved in everyday words. The tightest row is row{' '}
      {tightest.row + 1}, with {counted(tightest.words, 'such word')}.
      {difficulty.deadEnds >= 0.25 && ' Dead ends are likely.'}
    </>
  )
}
