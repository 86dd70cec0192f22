import type { VNode } from 'preact'
import { helpHref } from '../../../play/routes.ts'
import { Page } from '../../../ui/Page.tsx'
import { GridEditor } from '../editor/GridEditor.tsx'
import { paintedText, useGrid } from '../editor/use-grid.ts'
import { Findings } from './Findings.tsx'
import './ReverseSolverPage.css'

export function ReverseSolverPage(): VNode {
  const grid = useGrid('solver')
  const { answer, rows, rule } = grid
  return (
    <Page
      title="Reverse solver"
      lead={
        <>
          Give an answer and rows of clues, and see every word that earns them.{' '}
          <a href={helpHref('reverse-solver')}>How it works</a>
        </>
      }
    >
      <GridEditor grid={grid} />
      {answer && rows.length > 0 ? (
        <Findings key={`${answer} ${paintedText(rows)}`} answer={answer} rows={rows} rule={rule} />
      ) : (
        <p class="quiet">{answer ? 'Give it at least one row.' : 'Give it an answer of five letters.'}</p>
      )}
    </Page>
  )
}
