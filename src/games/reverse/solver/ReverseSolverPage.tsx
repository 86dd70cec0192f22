import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Filling } from '../../../core/reverse-round.ts'
import type { Word } from '../../../core/word.ts'
import { fiveLettersIn } from '../../../core/word-pack.ts'
import { keep, kept } from '../../../platform/kept.ts'
import { withOtherLanguage, wordsLanguage } from '../../../platform/words-language.ts'
import { useJob } from '../../../play/use-job.ts'
import { helpHref } from '../../../routing/routes.ts'
import { text } from '../../../text/text.ts'
import { Page } from '../../../ui/Page.tsx'
import { GridEditor } from '../editor/GridEditor.tsx'
import { showOutcome } from '../editor/ToOutcome.tsx'
import { paintedText, takeHandover, useGrid } from '../editor/use-grid.ts'
import { GridFindings } from './GridFindings.tsx'
import './ReverseSolverPage.css'

const PINS = 'reverse-solver/pins'

export function ReverseSolverPage(): VNode {
  const grid = useGrid('solver')
  const { answer, rows, rule } = grid
  // Pins belong to one answer and one set of rows, and outlast a change of rule.
  const puzzle = `${answer} ${paintedText(rows)}`
  const [pinnedIn, ...pinned] = kept(PINS).split(',')
  const pins = rows.map((_, row) => (pinnedIn === puzzle && pinned[row] ? (pinned[row] as Word) : undefined))
  const keepPins = (next: Filling): boolean => keep(PINS, [puzzle, ...next].join())
  const question = answer && rows.length > 0 ? { answer, rows, rule, pins } : undefined
  const job = useJob('solveGrid', question, fiveLettersIn(wordsLanguage.value))
  const found = job.kind === 'done' ? job.result : job.kind === 'running' ? job.progress : undefined
  const verdict = found?.verdict
  useEffect(() => {
    if (found && takeHandover('solver')) showOutcome()
  }, [found])
  const { reverseSolver: words, reverseEditor: editor } = text
  return (
    <Page
      title={withOtherLanguage(words.title)}
      width="wide"
      lead={
        <>
          {words.lead} <a href={helpHref('reverse-solver')}>{words.help}</a>
        </>
      }
    >
      <GridEditor
        grid={grid}
        news={question && (verdict?.kind === 'unsolvable' ? editor.seeWhy : words.seeWords)}
      >
        {question ? (
          <GridFindings key={puzzle} grid={question} job={job} onPins={keepPins} />
        ) : (
          <p class="quiet">{answer ? words.needsRow : editor.needsAnswer}</p>
        )}
      </GridEditor>
    </Page>
  )
}
