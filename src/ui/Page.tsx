import type { ComponentChildren, VNode } from 'preact'
import { PageHeading } from './Heading.tsx'
import './controls.css'
import './Page.css'

interface Props {
  readonly title: string
  readonly lead?: ComponentChildren
  /** A button at the end of the title's line. */
  readonly action?: ComponentChildren
  /** A `wide` page has room for `columns` on a wide screen. Otherwise it is as wide as is good to read. */
  readonly width?: 'reading' | 'wide'
  readonly children: ComponentChildren
}

/** Any page that is not a game: one heading, and content that may scroll. */
export function Page({ title, lead, action, width = 'reading', children }: Props): VNode {
  return (
    <div class={`page stack ${width}`}>
      <div class="page-head">
        <div>
          <PageHeading title={title} />
          {lead && <p class="quiet">{lead}</p>}
        </div>
        {action}
      </div>
      {children}
    </div>
  )
}
