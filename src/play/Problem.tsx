import type { ComponentChildren, VNode } from 'preact'
import { Heading } from '../ui/Heading.tsx'
import './Problem.css'

export interface ProblemText {
  readonly title: string
  readonly detail: string
}

/** A page that says what is wrong, and leads back to today's puzzle. */
export function Problem({ title, detail, children }: ProblemText & { children?: ComponentChildren }): VNode {
  return (
    <div class="problem">
      <Heading title={title} />
      <p role="alert">{detail}</p>
      <a class="button primary" href="#/">
        Play today's puzzle
      </a>
      {children}
    </div>
  )
}
