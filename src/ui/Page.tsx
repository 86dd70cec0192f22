import type { ComponentChildren, VNode } from 'preact'
import { Heading } from './Heading.tsx'
import './controls.css'
import './Page.css'

interface Props {
  readonly title: string
  readonly lead?: ComponentChildren
  readonly children: ComponentChildren
}

/** Any page that is not a game: one heading, and a column that may scroll. */
export function Page({ title, lead, children }: Props): VNode {
  return (
    <div class="page stack">
      <div class="page-head">
        <Heading title={title} />
        {lead && <p class="quiet">{lead}</p>}
      </div>
      {children}
    </div>
  )
}
