import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import { guessCode, MAX_MESSAGE_LENGTH, messageLength } from '../../core/guess-code.ts'
import { readWord } from '../../core/word.ts'
import { keptField } from '../../platform/kept.ts'
import { customHref } from '../../play/routes.ts'
import { MadeLink } from '../../play/ShareButtons.tsx'
import { Page } from '../../ui/Page.tsx'
import { WordField } from '../../ui/WordField.tsx'
import { isAccepted } from '../../words/accepted.ts'

export function GuessMakerPage(): VNode {
  const [text, setText] = keptField('guess-maker/word')
  const [message, setMessage] = keptField('guess-maker/message')
  const [isSubmitted, setIsSubmitted] = useState(false)
  const id = useId()
  const read = readWord(text)
  const length = messageLength(message.trim())
  const isTooLong = length > MAX_MESSAGE_LENGTH

  return (
    <Page title="Make a Guess puzzle" lead="Pick a word for a friend to find. The link does not show it.">
      <form
        onSubmit={(event) => {
          event.preventDefault()
          setIsSubmitted(true)
        }}
      >
        <WordField
          label="Secret word"
          text={text}
          isSubmitted={isSubmitted}
          onInput={(next) => {
            setText(next)
            setIsSubmitted(false)
          }}
        />
      </form>
      <p class="small" role="status">
        {read.kind === 'word' &&
          !isAccepted(read.word) &&
          `${read.word.toUpperCase()} is not in the word list. It will be accepted in this puzzle, and your friend is warned first.`}
      </p>
      <div class="field">
        <label for={id}>Message (optional)</label>
        <textarea
          id={id}
          class="input"
          rows={2}
          dir="auto"
          value={message}
          aria-invalid={isTooLong}
          aria-describedby={`${id}-count`}
          onInput={(event) => setMessage(event.currentTarget.value)}
        />
        {isTooLong ? (
          <p key="error" id={`${id}-count`} class="error small" role="alert">
            A message can have at most {MAX_MESSAGE_LENGTH} characters, and this has {length}.
          </p>
        ) : (
          <p id={`${id}-count`} class="quiet small">
            Shown when the round ends. {MAX_MESSAGE_LENGTH - length} characters left.
          </p>
        )}
      </div>
      {read.kind === 'word' && !isTooLong && (
        <MadeLink href={customHref('guess', guessCode({ answer: read.word, message: message.trim() }))} />
      )}
    </Page>
  )
}
