import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { pasteAnything } from '../../platform/share.ts'
import { visit } from '../../play/visit.ts'
import { text } from '../../text/text.ts'
import { type From, pastedIn, send, sendClipboard } from './send.ts'
import './PasteButton.css'

/** Sends whatever is on the clipboard where it belongs. So does Ctrl+V, outside a field or a dialog. */
export function PasteButton({ from }: { from: From }): VNode {
  const button = useRef<HTMLButtonElement>(null)
  const isReading = useRef(false)
  // The last paste and the visit that shows its outcome, until the player does something else.
  const shown = useRef<{ pasted: unknown; visit: number } | undefined>(undefined)
  useEffect(() => {
    const onPaste = (event: ClipboardEvent): void => {
      const pasted = pastedIn(event)
      const isTaken = event.target instanceof Element && event.target.closest('input, textarea, dialog')
      if (pasted && !isTaken) send(pasted, from)
    }
    const onClick = ({ target }: MouseEvent): void => {
      if (!button.current?.contains(target as Node)) shown.current = undefined
    }
    // Back can close a pasted grid within one visit. A paste's own popstate comes before `visit` counts up.
    const onMove = (): void => {
      if (shown.current?.visit === visit.value.number) shown.current = undefined
    }
    addEventListener('paste', onPaste)
    addEventListener('click', onClick)
    addEventListener('popstate', onMove)
    return () => {
      removeEventListener('paste', onPaste)
      removeEventListener('click', onClick)
      removeEventListener('popstate', onMove)
    }
  }, [from])
  const paste = async (): Promise<void> => {
    // The browser may be asking the player's leave, and would refuse a second request.
    if (isReading.current) return
    isReading.current = true
    const pasted = await pasteAnything()
    isReading.current = false
    // Pasting what has just been pasted leaves its outcome on show, with its Undo.
    const { number } = visit.value
    if (shown.current?.visit === number && shown.current.pasted === pasted) return
    shown.current = { pasted, visit: number + 1 }
    await sendClipboard(pasted, from)
  }
  return (
    <button ref={button} type="button" class="paste-button" title={text.open.lead} onClick={paste}>
      <span>{text.open.paste}</span>
    </button>
  )
}
