import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { turnFromFinger } from './second-tap.ts'
import './UndoLine.css'

interface Props {
  /** The button's name. Without one, there is nothing to take back. */
  readonly label: string | false | undefined
  readonly onUndo: () => void
  /** What the button would take back, where that can change under one name. */
  readonly occasion?: unknown
  readonly class?: string
  /** One paragraph. */
  readonly children: ComponentChildren
}

/** Says what was done, beside a button that takes it back. The two change sides to keep the button from a double tap. */
export function UndoLine({ label, onUndo, occasion, class: name = '', children }: Props): VNode {
  const line = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    line.current?.removeAttribute('data-turned')
    // The page around it may have yet to scroll.
    queueMicrotask(() => line.current && turnFromFinger(line.current))
  }, [label, occasion])
  return (
    <div ref={line} class={`undo-line ${name}`}>
      {children}
      {label && (
        <button type="button" class="button plain" onClick={onUndo}>
          {label}
        </button>
      )}
    </div>
  )
}
