import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { text } from '../../text/text.ts'
import { type From, paste, send } from './send.ts'
import './PasteButton.css'

/** Sends whatever is on the clipboard where it belongs. So does Ctrl+V, outside a field or a dialog. */
export function PasteButton({ from }: { from: From }): VNode {
  const isBusy = useRef(false)
  useEffect(() => {
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      const pasted = clipboardData?.getData('text') || clipboardData?.files[0]
      const isTaken = target instanceof Element && target.closest('input, textarea, dialog')
      if (pasted && !isTaken) send(pasted, from)
    }
    addEventListener('paste', onPaste)
    return () => removeEventListener('paste', onPaste)
  }, [from])
  const onClick = async (tap: MouseEvent): Promise<void> => {
    // A double tap would paste again, and put "Nothing was new" in the place of Undo.
    if (isBusy.current || tap.detail > 1) return
    isBusy.current = true
    await paste(from).finally(() => {
      isBusy.current = false
    })
  }
  return (
    <button type="button" class="paste-button" title={text.open.lead} onClick={onClick}>
      <span>{text.open.paste}</span>
    </button>
  )
}
