import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import { fold } from '../core/language/alphabet.ts'
import { alphabetOf, type Language } from '../core/language/language.ts'
import { type Length, readWordIn } from '../core/word.ts'
import { text } from '../text/text.ts'
import { FieldTiles } from './FieldTiles.tsx'
import { Alert } from './Live.tsx'
import './controls.css'

interface Props {
  readonly label: string
  /** As typed; `readWordIn` turns it into a word. */
  readonly text: string
  readonly language: Language
  readonly lengths: readonly Length[]
  readonly onInput: (text: string) => void
  /** Too few letters is no error while the player is still typing. */
  readonly isSubmitted?: boolean
  /** For the word that a page is about. Text that no tiles could hold is shown as it was typed. */
  readonly showsTiles?: boolean
}

type FieldEvent = { currentTarget: HTMLInputElement }

/** A field for one word, which says what is wrong with it. */
export function WordField({
  label,
  text: typed,
  language,
  lengths,
  onInput,
  isSubmitted = false,
  showsTiles = false,
}: Props): VNode {
  const id = useId()
  const read = readWordIn(alphabetOf(language), typed, lengths)
  const isUnfinished = read.kind === 'wrong-length' && read.length < Math.max(...lengths) && !isSubmitted
  const error = read.kind === 'word' || isUnfinished ? '' : text.rules.wordFault(read, lengths)
  const tilesOf = (part: string): string => fold(alphabetOf(language), part.trim())
  const fitsTiles =
    read.kind === 'word' || (read.kind === 'wrong-length' && read.length < Math.max(...lengths))
  const [selection, select] = useState<readonly [from: number, to: number]>([0, 0])
  const followCaret = ({ currentTarget: { value, selectionStart, selectionEnd } }: FieldEvent): void =>
    select([
      tilesOf(value.slice(0, selectionStart ?? 0)).length,
      tilesOf(value.slice(0, selectionEnd ?? 0)).length,
    ])
  // The text under the tiles is unseen, so a tap cannot aim at a place in it.
  const moveToEnd = (event: FieldEvent): void => {
    const { currentTarget: field } = event
    if (showsTiles && fitsTiles && field.selectionStart === field.selectionEnd)
      field.setSelectionRange(field.value.length, field.value.length)
    followCaret(event)
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class={showsTiles ? 'tiled-field' : undefined}>
        <input
          id={id}
          class="input word"
          value={typed}
          autocomplete="off"
          autocapitalize="characters"
          // In lower case Preact would set the boolean property, to which "off" is true.
          autoCorrect="off"
          translate={false}
          spellcheck={false}
          aria-invalid={error !== ''}
          aria-describedby={error ? `${id}-error` : undefined}
          onInput={(event) => {
            followCaret(event)
            onInput(event.currentTarget.value)
          }}
          onClick={moveToEnd}
          onFocus={followCaret}
          onKeyUp={followCaret}
          onSelect={followCaret}
        />
        {showsTiles && fitsTiles && (
          <FieldTiles letters={tilesOf(typed)} lengths={lengths} selection={selection} />
        )}
      </div>
      {error && (
        <Alert id={`${id}-error`} class="error small">
          {error}
        </Alert>
      )}
    </div>
  )
}
