import type { ComponentChildren, VNode } from 'preact'
import { useId } from 'preact/hooks'
import './controls.css'

interface Props {
  readonly title: string
  /** A few quiet words, or a figure, at the end of the title's line. */
  readonly aside?: ComponentChildren
  readonly class?: string
  readonly children: ComponentChildren
}

/** One subject of a page, under its heading. */
export function Card({ title, aside, class: name = '', children }: Props): VNode {
  const heading = useId()
  return (
    <section class={`card stack ${name}`} aria-labelledby={heading}>
      <div class="card-head">
        <h2 id={heading}>{title}</h2>
        {aside && <p>{aside}</p>}
      </div>
      {children}
    </section>
  )
}
