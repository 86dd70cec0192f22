import type { VNode } from 'preact'
import { useId } from 'preact/hooks'
import { WordField } from '../../../ui/WordField.tsx'
import { RuleChoice } from '../RuleChoice.tsx'
import { GridPicker } from './GridPicker.tsx'
import { PaintedRows } from './PaintedRows.tsx'
import type { EditedGrid } from './use-grid.ts'
import './GridEditor.css'

/** The fields that the maker and the solver share. Only the maker takes words. */
export function GridEditor({ grid, takesWords }: { grid: EditedGrid; takesWords?: boolean }): VNode {
  const id = useId()
  const { answerField, wordsField, pasteField } = grid
  return (
    <>
      <WordField label="Answer" text={answerField.text} onInput={answerField.write} />
      <RuleChoice legend="Rule" rule={grid.rule} onChange={grid.setRule} />
      <div class="field">
        <label for={`${id}-paste`}>Grid</label>
        <textarea
          id={`${id}-paste`}
          class="input"
          rows={2}
          placeholder="Paste a shared result, or a whole chat"
          spellcheck={false}
          value={pasteField.text}
          aria-invalid={pasteField.error !== ''}
          onInput={(event) => pasteField.write(event.currentTarget.value)}
        />
        <FieldError text={pasteField.error} />
      </div>
      {grid.pastedGrids.length > 1 && (
        <GridPicker grids={grid.pastedGrids} picked={grid.picked} onPick={grid.pick} />
      )}
      {takesWords && (
        <div class="field">
          <label for={`${id}-words`}>Or type words</label>
          <input
            id={`${id}-words`}
            class="input"
            placeholder="A word for each row"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={wordsField.text}
            aria-invalid={wordsField.error !== ''}
            onInput={(event) => wordsField.write(event.currentTarget.value)}
          />
          <FieldError text={wordsField.error} />
        </div>
      )}
      <PaintedRows rows={grid.rows} words={grid.typed} onPaint={grid.paint} />
    </>
  )
}

function FieldError({ text }: { text: string }): VNode | null {
  return text ? (
    <p class="error small" role="alert">
      {text}
    </p>
  ) : null
}
