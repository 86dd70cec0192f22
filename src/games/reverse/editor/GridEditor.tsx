import type { ComponentChildren, VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import { isTooLongToPaste } from '../../../core/pasted-grids.ts'
import { WORD_LENGTH } from '../../../core/word.ts'
import { fiveLettersIn } from '../../../core/word-pack.ts'
import { useJob } from '../../../play/use-job.ts'
import { wordsLanguage } from '../../../play/words-language.ts'
import { WordField } from '../../../ui/WordField.tsx'
import { RuleChoice } from '../RuleChoice.tsx'
import { pasteFaultText } from './fault-wording.ts'
import { GridPicker } from './GridPicker.tsx'
import { Outcome, ToOutcome } from './Outcome.tsx'
import { PaintedRows } from './PaintedRows.tsx'
import type { EditedGrid, TextField } from './use-grid.ts'
import './GridEditor.css'

interface Props {
  readonly grid: EditedGrid
  /** Only the maker takes words. */
  readonly takesWords?: boolean
  /** A few words on what the outcome holds, if anything. */
  readonly news: string | undefined
  /** The outcome. */
  readonly children: ComponentChildren
}

/** The fields that the maker and the solver share, and what came of them. */
export function GridEditor({ children, ...props }: Props): VNode {
  return (
    <div class="columns grid-editor">
      <Fields {...props} />
      <Outcome>{children}</Outcome>
    </div>
  )
}

function Fields({ grid, takesWords, news }: Omit<Props, 'children'>): VNode {
  const id = useId()
  const { answerField, wordsField } = grid
  return (
    <div class="stack">
      <WordField
        language={wordsLanguage.value}
        lengths={[WORD_LENGTH]}
        label="Answer"
        text={answerField.text}
        onInput={answerField.write}
      />
      <AnswerDoubt grid={grid} />
      <RuleChoice legend="Rule" rule={grid.rule} onChange={grid.setRule} />
      <PasteField field={grid.pasteField} news={news} />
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
    </div>
  )
}

/** Any five letters may be the answer, since a name can make a good puzzle. So a likely slip is only pointed out. */
function AnswerDoubt({ grid: { answer, answerField } }: { grid: EditedGrid }): VNode {
  const job = useJob('checkAnswer', answer, fiveLettersIn(wordsLanguage.value))
  const doubt = job.kind === 'done' ? job.result : undefined
  const meant = doubt?.meant?.toUpperCase()
  return (
    <div role="status">
      {doubt && (
        <p class="answer-doubt small">
          <span>
            {answer?.toUpperCase()} is {doubt.isAccepted ? 'a rare word' : 'not in the word list'}. Is it
            mistyped?
          </span>
          {meant && (
            <button type="button" class="button plain" onClick={() => answerField.write(meant)}>
              Use {meant}
            </button>
          )}
        </p>
      )}
    </div>
  )
}

/** Text past the limit never enters the box, where merely laying it out would freeze the page. */
function PasteField({ field, news }: { field: TextField; news: string | undefined }): VNode {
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
      <div class="paste-label">
        <label for={id}>Grid</label>
        <ToOutcome news={news} />
      </div>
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
