import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import { senderName } from '../../core/chat/messages.ts'

interface Props {
  readonly label: string
  /** At first. */
  readonly name: string
  readonly placeholder?: string
  /** At every key, so that closing the app loses nothing. Empty if the field is. */
  readonly onName: (name: string) => void
}

export function NameField({ label, name, placeholder, onName }: Props): VNode {
  const id = useId()
  const [text, setText] = useState(name)
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="input"
        dir="auto"
        value={text}
        placeholder={placeholder}
        autocomplete="off"
        autoCorrect="off"
        onInput={(event) => {
          setText(event.currentTarget.value)
          onName(senderName(event.currentTarget.value) ?? '')
        }}
      />
    </div>
  )
}
