import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import { pasteText } from '../../platform/share.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Feedback, type Said } from './Feedback.tsx'
import { LONGEST_SHOWN } from './MoveDialog.tsx'
import './backup.css'

interface Props {
  readonly said: Said | undefined
  readonly onText: (text: string) => void
  readonly onClose: () => void
}

export function PasteDialog({ said, onText, onClose }: Props): VNode {
  const field = useId()
  const [text, setText] = useState('')
  const [isClipboardShut, setClipboardShut] = useState(false)
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault()
    const given = text.trim() ? text : await pasteText()
    setClipboardShut(given === undefined)
    if (given !== undefined) onText(given)
  }
  // Taken before it reaches the field, which would stall on laying out a long code.
  const intercept = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text') ?? ''
    if (text !== '' || pasted.length <= LONGEST_SHOWN) return
    event.preventDefault()
    onText(pasted)
  }
  return (
    <Dialog title="Paste your history" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p class="quiet small">
          Where your history is, open Fivefold's Settings, choose <b>Move to another device</b> and copy the
          code.
        </p>
        <div class="field">
          <label for={field}>Code</label>
          <textarea
            id={field}
            class="input backup-code"
            rows={3}
            placeholder="fivefold-1-…"
            autocapitalize="off"
            spellcheck={false}
            value={text}
            onPaste={intercept}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </div>
        <Feedback
          said={
            isClipboardShut
              ? { text: 'This browser keeps its clipboard shut. Paste into the field.', isError: true }
              : said
          }
        />
        <button type="submit" class="button primary">
          {text.trim() ? 'Continue' : 'Paste from the clipboard'}
        </button>
      </form>
    </Dialog>
  )
}
