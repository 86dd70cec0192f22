import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { Icon } from './Icon.tsx'
import './Fold.css'

interface Props {
  readonly title: ComponentChildren
  /** For content that is costly to draw: it exists only while the fold is open. */
  readonly isLazy?: boolean
  /** It opens by itself when this becomes true, so that nothing filled in is out of sight. */
  readonly isInUse?: boolean
  readonly children: ComponentChildren
}

/** A line that opens to show more. */
export function Fold({ title, isLazy = false, isInUse = false, children }: Props): VNode {
  const [isOpen, setOpen] = useState(isInUse)
  useLayoutEffect(() => {
    if (isInUse) setOpen(true)
  }, [isInUse])
  return (
    <details class="fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span>{title}</span>
        <Icon path="m6 9 6 6 6-6" />
      </summary>
      {(isOpen || !isLazy) && <div class="stack">{children}</div>}
    </details>
  )
}
