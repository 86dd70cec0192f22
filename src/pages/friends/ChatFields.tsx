import type { VNode } from 'preact'
import { useId } from 'preact/hooks'
import { figure } from '../../ui/wording.ts'

/** Laying out a longer text would freeze a phone, so it is held outside the field. */
const MAX_SHOWN_LENGTH = 50_000

interface Props {
  readonly source: string | File | undefined
  readonly onSource: (source: string | File | undefined) => void
}

/** A chat comes pasted or as a file, and the later takes the other's place. */
export function ChatFields({ source, onSource }: Props): VNode {
  const id = useId()
  const text = typeof source === 'string' ? source : ''
  const isHeld = text.length > MAX_SHOWN_LENGTH
  return (
    <>
      <div class="field">
        <label for={id}>Chat</label>
        <textarea
          id={id}
          class="input"
          rows={3}
          value={isHeld ? '' : text}
          placeholder={
            isHeld
              ? `A long chat is pasted: ${figure(text.length)} characters.`
              : 'Paste the messages here, talk and all.'
          }
          autocomplete="off"
          autocapitalize="off"
          autoCorrect="off"
          spellcheck={false}
          onPaste={(event) => {
            const pasted = event.clipboardData?.getData('text') ?? ''
            if (pasted.length <= MAX_SHOWN_LENGTH) return
            event.preventDefault()
            onSource(text ? `${text}\n${pasted}` : pasted)
          }}
          onInput={(event) => onSource(event.currentTarget.value || undefined)}
        />
      </div>
      <div class="friends-file">
        <label class="button" for={`${id}-file`}>
          Chat file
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
        <bdi class="quiet small">{source instanceof File ? source.name : 'An export: text, zip or JSON'}</bdi>
      </div>
    </>
  )
}
