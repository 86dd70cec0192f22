import type { VNode } from 'preact'
import { useId } from 'preact/hooks'
import { text } from '../../text/text.ts'

/** Laying out a longer text would freeze a phone, so it is held outside the field. */
const MAX_SHOWN_LENGTH = 50_000

interface Props {
  readonly source: string | File | undefined
  readonly onSource: (source: string | File | undefined) => void
}

/** A chat comes pasted or as a file, and the later takes the other's place. */
export function ChatFields({ source, onSource }: Props): VNode {
  const id = useId()
  const words = text.friends.adding
  const chat = typeof source === 'string' ? source : ''
  const isHeld = chat.length > MAX_SHOWN_LENGTH
  return (
    <>
      <div class="field">
        <label for={id}>{words.chat}</label>
        <textarea
          id={id}
          class="input"
          rows={3}
          value={isHeld ? '' : chat}
          placeholder={isHeld ? words.longChat(chat.length) : words.chatHint}
          autocomplete="off"
          autocapitalize="off"
          autoCorrect="off"
          spellcheck={false}
          onPaste={(event) => {
            const pasted = event.clipboardData?.getData('text') ?? ''
            if (pasted.length <= MAX_SHOWN_LENGTH) return
            event.preventDefault()
            onSource(chat ? `${chat}\n${pasted}` : pasted)
          }}
          onInput={(event) => onSource(event.currentTarget.value || undefined)}
        />
      </div>
      <div class="friends-file">
        <label class="button" for={`${id}-file`}>
          {words.chatFile}
        </label>
        <input
          id={`${id}-file`}
          type="file"
          onChange={({ currentTarget: field }) => {
            if (field.files?.[0]) onSource(field.files[0])
            // So that the same file can be chosen again.
            field.value = ''
          }}
        />
        <bdi class="quiet small">{source instanceof File ? source.name : words.fileHint}</bdi>
      </div>
    </>
  )
}
