import type { VNode } from 'preact'
import { alphabetOf } from '../../../core/language/language.ts'
import { isWordIn, WORD_LENGTH } from '../../../core/word.ts'
import { fiveLettersIn } from '../../../core/word-pack.ts'
import { keep, kept } from '../../../platform/kept.ts'
import { useJob } from '../../../play/use-job.ts'
import { wordsLanguage } from '../../../play/words-language.ts'
import { helpHref } from '../../../routing/routes.ts'
import { Page } from '../../../ui/Page.tsx'
import { GridEditor } from '../editor/GridEditor.tsx'
import { paintedText, useGrid } from '../editor/use-grid.ts'
import { Findings } from './Findings.tsx'
import './ReverseSolverPage.css'

const PINS = 'reverse-solver/pins'

export function ReverseSolverPage(): VNode {
  const grid = useGrid('solver')
  const { answer, rows, rule } = grid
  // Pins belong to one answer and one set of rows, and outlast a change of rule.
  const puzzle = `${answer} ${paintedText(rows)}`
  const [pinnedIn, ...pinned] = kept(PINS).split(',')
  const pins = rows.map((_, row) =>
    pinnedIn === puzzle && isWordIn(alphabetOf(wordsLanguage.value), pinned[row], WORD_LENGTH)
      ? pinned[row]
      : undefined,
  )
  const question = answer && rows.length > 0 ? { answer, rows, rule, pins } : undefined
  const job = useJob('solveGrid', question, fiveLettersIn(wordsLanguage.value))
  const verdict = (job.kind === 'done' ? job.result : job.kind === 'running' ? job.progress : undefined)
    ?.verdict
  return (
    <Page
      title="Reverse solver"
      width="wide"
      lead={
        <>
          Give an answer and rows of clues, and see every word that earns them.{' '}
          <a href={helpHref('reverse-solver')}>How it works</a>
        </>
      }
    >
      <GridEditor
        grid={grid}
        news={question && (verdict?.kind === 'unsolvable' ? 'No solution: see why' : 'See the words')}
      >
        {question ? (
          <Findings
            key={puzzle}
            grid={question}
            job={job}
            onPins={(next) => keep(PINS, [puzzle, ...next].join())}
          />
        ) : (
          <p class="quiet">{answer ? 'Give it at least one row.' : 'Give it an answer of five letters.'}</p>
        )}
      </GridEditor>
    </Page>
  )
}
