import type { VNode } from 'preact'
import { useId } from 'preact/hooks'
import { alphabetOf, type Language } from '../core/language/language.ts'
import { type Length, readWordIn } from '../core/word.ts'
import { text } from '../text/text.ts'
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
}

/** A field for one word, which says what is wrong with it. */
export function WordField({
  label,
  text: typed,
  language,
  lengths,
  onInput,
  isSubmitted = false,
}: Props): VNode {
  const id = useId()
  const read = readWordIn(alphabetOf(language), typed, lengths)
  const isUnfinished = read.kind === 'wrong-length' && read.length < Math.max(...lengths) && !isSubmitted
  const error = read.kind === 'word' || isUnfinished ? '' : text.rules.wordFault(read, lengths)
  return (
    <div class="field">
      <label for={id}>{label}</label>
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
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {error && (
        <Alert id={`${id}-error`} class="error small">
          {error}
        </Alert>
      )}
    </div>
  )
}
