import type { ComponentChildren, VNode } from 'preact'
import { Icon } from './Icon.tsx'
import './Fold.css'

/** A line that opens to show more. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <details class="fold">
      <summary>
        <span>{title}</span>
        <Icon path="m6 9 6 6 6-6" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  )
}
