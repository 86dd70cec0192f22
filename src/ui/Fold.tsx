import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Icon } from './Icon.tsx'
import './Fold.css'

interface Props {
  readonly title: ComponentChildren
  /** For content that is costly to draw: it exists only while the fold is open. */
  readonly isLazy?: boolean
  readonly children: ComponentChildren
}

/** A line that opens to show more. */
export function Fold({ title, isLazy = false, children }: Props): VNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span>{title}</span>
        <Icon path="m6 9 6 6 6-6" />
      </summary>
      {(isOpen || !isLazy) && <div class="stack">{children}</div>}
    </details>
  )
}
