import type { VNode } from 'preact'
import { useRef, useState } from 'preact/hooks'
import { text } from '../text/text.ts'
import { Alert } from './Live.tsx'
import './ConfirmErasing.css'

interface Props {
  /** The name of the button that erases. */
  readonly action: string
  readonly onConfirm: () => void
  readonly onCancel: () => void
}

/** The foot of a dialog that destroys data. It takes a tick and a tap in two places, which no run of slips gives. */
export function ConfirmErasing({ action, onConfirm, onCancel }: Props): VNode {
  const box = useRef<HTMLInputElement>(null)
  const [isReminded, setReminded] = useState(false)
  const confirm = (): void => (box.current?.checked ? onConfirm() : setReminded(true))
  return (
    <div class="confirm-erasing">
      <label>
        <input ref={box} type="checkbox" onChange={() => setReminded(false)} />
        {text.dialog.understood}
      </label>
      <Alert class="error small">{isReminded && text.dialog.tickFirst}</Alert>
      <div class="actions">
        <button type="button" class="button" onClick={onCancel}>
          {text.dialog.cancel}
        </button>
        <button type="button" class="button" onClick={confirm}>
          {action}
        </button>
      </div>
    </div>
  )
}
