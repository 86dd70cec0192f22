import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import { isTooLongToPaste } from '../../../core/pasted-grids.ts'
import { WordField } from '../../../ui/WordField.tsx'
import { RuleChoice } from '../RuleChoice.tsx'
import { pasteFaultText } from './fault-wording.ts'
import { GridPicker } from './GridPicker.tsx'
import { PaintedRows } from './PaintedRows.tsx'
import type { EditedGrid, TextField } from './use-grid.ts'
import './GridEditor.css'

/** The fields that the maker and the solver share. Only the maker takes words. */
export function GridEditor({ grid, takesWords }: { grid: EditedGrid; takesWords?: boolean }): VNode {
  const id = useId()
  const { answerField, wordsField } = grid
  return (
    <>
      <WordField label="Answer" text={answerField.text} onInput={answerField.write} />
      <RuleChoice legend="Rule" rule={grid.rule} onChange={grid.setRule} />
      <PasteField field={grid.pasteField} />
      {grid.pastedGrids.length > 1 && (
        <GridPicker grids={grid.pastedGrids} picked={grid.picked} onPick={grid.pick} />
      )}
      {takesWords && (
        <div class="field">
          <label for={id}>Or type words</label>
          <input
            id={id}
            class="input"
            placeholder="A word for each row"
            autocomplete="off"
            autocapitalize="characters"
            autoCorrect="off"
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

/** Text past the limit never enters the box, where merely laying it out would freeze the page. */
function PasteField({ field }: { field: TextField }): VNode {
  const id = useId()
  const [isRefused, setIsRefused] = useState(false)
  const error = isRefused ? pasteFaultText({ kind: 'too-long' }) : field.error
  const refuses = (text: string): boolean => {
    const isTooLong = isTooLongToPaste(text)
    setIsRefused(isTooLong)
    return isTooLong
  }
  return (
    <div class="field">
      <label for={id}>Grid</label>
      <textarea
        id={id}
        class="input"
        rows={3}
        placeholder="Paste a shared result, or a whole chat"
        autoCorrect="off"
        spellcheck={false}
        value={field.text}
        aria-invalid={error !== ''}
        onPaste={(event) => refuses(event.clipboardData?.getData('text') ?? '') && event.preventDefault()}
        onInput={({ currentTarget: box }) => {
          if (refuses(box.value)) box.value = field.text
          else field.write(box.value)
        }}
      />
      <FieldError text={error} />
    </div>
  )
}

function FieldError({ text }: { text: string }): VNode | null {
  return text ? (
    <p class="error small" role="alert">
      {text}
    </p>
  ) : null
}
