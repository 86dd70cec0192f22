import type { VNode } from 'preact'
import { fiveLettersIn } from '../../core/word-pack.ts'
import { withOtherLanguage, wordsLanguage } from '../../platform/words-language.ts'
import { BringBack } from '../../play/BringBack.tsx'
import { MadeLink } from '../../play/ShareButtons.tsx'
import { useJob } from '../../play/use-job.ts'
import { customHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Alert, News } from '../../ui/Live.tsx'
import { Page } from '../../ui/Page.tsx'
import type { Appraisal } from '../../worker/reverse-jobs.ts'
import { GridEditor } from './editor/GridEditor.tsx'
import { useGrid } from './editor/use-grid.ts'

export function ReverseMakerPage(): VNode {
  const grid = useGrid('maker')
  const { answer, rows, rule } = grid
  const job = useJob('appraiseGrid', answer && { answer, rows, rule }, fiveLettersIn(wordsLanguage.value))
  const appraisal = job.kind === 'done' ? job.result : undefined
  const known = job.kind === 'running' ? job.previous : appraisal
  const { reverseMaker: words, reverseEditor: editor } = text
  const news =
    known && ('code' in known ? words.seeLink : known.kind === 'no-rows' ? undefined : editor.seeWhy)

  return (
    <Page title={withOtherLanguage(words.title)} width="wide" lead={words.lead}>
      <GridEditor grid={grid} takesWords news={news}>
        <News>
          {job.kind === 'idle' && <span class="quiet">{editor.needsAnswer}</span>}
          {job.kind === 'running' && <span class="quiet">{words.checking}</span>}
          {appraisal && <Verdict appraisal={appraisal} />}
        </News>
        <Alert class="error">
          {appraisal?.kind === 'too-many-rows' && words.tooManyRows(appraisal.rows)}
          {job.kind === 'failed' && job.message}
          {answer &&
            appraisal?.kind === 'unsolvable' &&
            `${words.unsolvable} ${editor.obstacle(appraisal.obstacle, answer, rule, [])}`}
        </Alert>
        {appraisal && 'code' in appraisal && <MadeLink href={customHref('reverse', appraisal.code)} />}
        <BringBack game="reverse" />
      </GridEditor>
    </Page>
  )
}

function Verdict({ appraisal }: { appraisal: Appraisal }): VNode | null {
  const words = text.reverseMaker
  if (appraisal.kind === 'no-rows') return <span class="quiet">{words.needsRow}</span>
  if (!('code' in appraisal)) return null
  if (appraisal.kind === 'rare') {
    return (
      <>
        <b>{words.fiendish}</b> {words.onlyRare(appraisal.rows)}
      </>
    )
  }
  const { grade, tightest, difficulty } = appraisal
  return (
    <>
      <b>{words.grade[grade]}</b> {words.everyday(tightest.row, tightest.words)}{' '}
      {difficulty.deadEnds >= 0.25 && words.deadEnds}
    </>
  )
}
