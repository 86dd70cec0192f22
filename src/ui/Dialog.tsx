import type { ComponentChildren, VNode } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'
import { text } from '../text/text.ts'
import { CloseButton } from './Icon.tsx'
import { isUnderFinger } from './second-tap.ts'
import './controls.css'
import './Dialog.css'

interface Props {
  readonly title: string
  readonly onClose: () => void
  readonly children: ComponentChildren
}

/**
 * A sheet from the bottom on a phone, a card on a wide screen. It is open for as long as it is rendered.
 * Mark a button that must not be hit by a slip `data-final`: the dialog then never opens with it under the finger.
 */
export function Dialog({ title, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const heading = useId()
  // A selection that is dragged out of the dialog also ends in a click on the backdrop.
  const pressed = useRef<EventTarget | null>(null)
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null
    dialog.current?.showModal()
    if (dialog.current) keepFromFinger(dialog.current)
    // The browser gives the focus back only when it closes the dialog itself, and only if the opener is still there.
    return () =>
      queueMicrotask(() => {
        for (const heir of [opener, document.querySelector<HTMLElement>('h1')])
          if (document.activeElement === document.body) heir?.focus({ preventScroll: true })
      })
  }, [])
  const close = (): void => dialog.current?.close()
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={heading}
      onClose={onClose}
      onPointerDown={(event) => {
        pressed.current = event.target
      }}
      onClick={(event) => event.target === dialog.current && pressed.current === event.target && close()}
    >
      <div class="stack">
        <div class="dialog-head">
          <h2 id={heading}>{title}</h2>
          <CloseButton name={text.dialog.close} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  )
}

function keepFromFinger(dialog: HTMLDialogElement): void {
  const finals = [...dialog.querySelectorAll('[data-final]')]
  for (const place of ['top', 'bottom']) if (finals.some(isUnderFinger)) dialog.dataset.place = place
}
