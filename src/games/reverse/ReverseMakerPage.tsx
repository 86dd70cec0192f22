import type { VNode } from 'preact'
import { MAX_REVERSE_ROWS } from '../../core/reverse-round.ts'
import { fiveLettersIn } from '../../core/word-pack.ts'
import { BringBack } from '../../play/BringBack.tsx'
import { MadeLink } from '../../play/ShareButtons.tsx'
import { useJob } from '../../play/use-job.ts'
import { wordsLanguage } from '../../play/words-language.ts'
import { customHref } from '../../routing/routes.ts'
import { Page } from '../../ui/Page.tsx'
import { counted } from '../../ui/wording.ts'
import type { Appraisal, Grade } from '../../worker/reverse-jobs.ts'
import { obstacleText } from './editor/fault-wording.ts'
import { GridEditor } from './editor/GridEditor.tsx'
import { useGrid } from './editor/use-grid.ts'
import { rowsText } from './wording.ts'

const GRADE_TEXTS: Record<Grade, string> = {
  trivial: 'Very easy: gentler than any Daily.',
  free: 'Easy: like a Free Daily.',
  hard: 'Moderate: like a Hard Daily.',
  strict: 'Tough: like a Strict Daily.',
  fiendish: 'Fiendish: tougher than any Daily.',
}

export function ReverseMakerPage(): VNode {
  const grid = useGrid('maker')
  const { answer, rows, rule } = grid
  const job = useJob('appraiseGrid', answer && { answer, rows, rule }, fiveLettersIn(wordsLanguage.value))
  const appraisal = job.kind === 'done' ? job.result : undefined
  const known = job.kind === 'running' ? job.previous : appraisal
  const news =
    known &&
    ('code' in known ? 'See your link' : known.kind === 'no-rows' ? undefined : 'No solution: see why')

  return (
    <Page
      title="Make a Reverse puzzle"
      width="wide"
      lead="Your friend sees the answer and the clues, and finds words that earn them."
    >
      <GridEditor grid={grid} takesWords news={news}>
        <p role="status">
          {job.kind === 'idle' && <span class="quiet">Give it an answer of five letters.</span>}
          {job.kind === 'running' && <span class="quiet">Checking…</span>}
          {appraisal && <Verdict appraisal={appraisal} />}
        </p>
        <p class="error" role="alert">
          {appraisal?.kind === 'too-many-rows' &&
            `A puzzle can have at most ${MAX_REVERSE_ROWS} rows, and this has ${appraisal.rows}. Remove one.`}
          {job.kind === 'failed' && job.message}
          {answer &&
            appraisal?.kind === 'unsolvable' &&
            `This cannot be solved. ${obstacleText(appraisal.obstacle, answer, rule)}`}
        </p>
        {appraisal && 'code' in appraisal && <MadeLink href={customHref('reverse', appraisal.code)} />}
        <BringBack game="reverse" />
      </GridEditor>
    </Page>
  )
}

function Verdict({ appraisal }: { appraisal: Appraisal }): VNode | null {
  if (appraisal.kind === 'no-rows')
    return <span class="quiet">Give it at least one row that is not the answer.</span>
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
