import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Icon } from '../../ui/Icon.tsx'
import './Fold.css'

/** Detail on a tap. What it holds is not drawn, or worked out, until it is open. */
export function Fold({
  summary,
  children,
}: {
  summary: ComponentChildren
  children: ComponentChildren
}): VNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span>{summary}</span>
        <Icon path="m6 9 6 6 6-6" />
      </summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  )
}
