import type { ComponentChildren, VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import { isTooLongToPaste } from '../../../core/pasted-grids.ts'
import { WORD_LENGTH } from '../../../core/word.ts'
import { fiveLettersIn } from '../../../core/word-pack.ts'
import { wordsLanguage } from '../../../platform/words-language.ts'
import { useJob } from '../../../play/use-job.ts'
import { text } from '../../../text/text.ts'
import { ChoiceBar } from '../../../ui/ChoiceBar.tsx'
import { Fold } from '../../../ui/Fold.tsx'
import { Alert } from '../../../ui/Live.tsx'
import { Symbols } from '../../../ui/Symbols.tsx'
import { WordField } from '../../../ui/WordField.tsx'
import { GridPicker } from './GridPicker.tsx'
import { PaintedRows } from './PaintedRows.tsx'
import { ToOutcome } from './ToOutcome.tsx'
import type { EditedGrid, TextField } from './use-grid.ts'
import './GridEditor.css'

interface Props {
  readonly grid: EditedGrid
  /** Only the maker takes words. */
  readonly takesWords?: boolean
  /** A few words on what the outcome holds, if anything. */
  readonly news: string | undefined
  /** The outcome: beside the fields on a wide screen, and under them on a phone. */
  readonly children: ComponentChildren
}

/** The fields that the maker and the solver share, and what came of them. */
export function GridEditor({ grid, takesWords, news, children }: Props): VNode {
  const { answerField, wordsField } = grid
  const words = text.reverseEditor
  return (
    <div class="columns grid-editor">
      <div class="stack">
        <WordField
          language={wordsLanguage.value}
          lengths={[WORD_LENGTH]}
          label={words.answer}
          text={answerField.text}
          onInput={answerField.write}
          showsTiles
        />
        <AnswerDoubt grid={grid} />
        <div class="field">
          <ChoiceBar
            legend={words.rule}
            options={text.names.rule}
            value={grid.rule}
            onChange={grid.setRule}
          />
          <p class="quiet small">{text.reverse.ruleLine[grid.rule]}</p>
        </div>
        <PasteField field={grid.pasteField} news={news} />
        {grid.pastedGrids.length > 1 && (
          <GridPicker grids={grid.pastedGrids} picked={grid.picked} onPick={grid.pick} />
        )}
        {takesWords && (
          <Fold title={words.words} isInUse={wordsField.text !== ''}>
            <input
              aria-label={words.words}
              class="input"
              placeholder={words.wordsPlaceholder}
              autocomplete="off"
              autocapitalize="characters"
              autoCorrect="off"
              spellcheck={false}
              value={wordsField.text}
              aria-invalid={wordsField.error !== ''}
              onInput={(event) => wordsField.write(event.currentTarget.value)}
            />
            <FieldError error={wordsField.error} />
          </Fold>
        )}
        <PaintedRows rows={grid.rows} words={grid.typed} onPaint={grid.paint} />
      </div>
      <div class="stack outcome" tabIndex={-1}>
        {children}
      </div>
    </div>
  )
}

/** Any five letters may be the answer, since a name can make a good puzzle. So a likely slip is only pointed out. */
function AnswerDoubt({ grid: { answer, answerField } }: { grid: EditedGrid }): VNode {
  const job = useJob('checkAnswer', answer, fiveLettersIn(wordsLanguage.value))
  const doubt = job.kind === 'done' ? job.result : undefined
  const meant = doubt?.meant?.toUpperCase()
  const words = text.reverseEditor
  return (
    <div role="status">
      {answer && doubt && (
        <p class="answer-doubt small">
          <span>{doubt.isAccepted ? words.rareAnswer(answer) : words.unlistedAnswer(answer)}</span>
          {meant && (
            <button type="button" class="button plain" onClick={() => answerField.write(meant)}>
              {words.useWord(meant)}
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
  const error = isRefused ? text.reverseEditor.pasteFault({ kind: 'too-long' }) : field.error
  const refuses = (pasted: string): boolean => {
    const isTooLong = isTooLongToPaste(pasted)
    setIsRefused(isTooLong)
    return isTooLong
  }
  return (
    <div class="field">
      <div class="paste-label">
        <label for={id}>{text.reverseEditor.grid}</label>
        <ToOutcome news={news} />
      </div>
      <textarea
        id={id}
        class="input"
        rows={3}
        placeholder={text.reverseEditor.gridPlaceholder}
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
      <FieldError error={error} />
    </div>
  )
}

function FieldError({ error }: { error: string }): VNode {
  return (
    <Alert class="error small">
      <Symbols>{error}</Symbols>
    </Alert>
  )
}
