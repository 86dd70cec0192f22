import type { ComponentChildren, VNode } from 'preact'
import { HOME } from '../routing/routes.ts'
import { text } from '../text/text.ts'
import { PageHeading } from '../ui/Heading.tsx'
import { Alert } from '../ui/Live.tsx'
import './Problem.css'
import { useLayoutEffect, useState } from 'preact/hooks'

export interface ProblemText {
  readonly title: string
  readonly detail: string
}

/** A page that says what is wrong, and leads back to today's puzzle. */
export function Problem({ title, detail, children }: ProblemText & { children?: ComponentChildren }): VNode {
  return (
    <div class="problem">
      <PageHeading title={title} />
      <Alert>{detail}</Alert>
      <a class="button primary" href={HOME}>
        {text.app.problems.playToday}
      </a>
      {children}
    </div>
  )
}

const BLANK_TIME = 500

/** Stands in for a page on its way. It is blank at first, so that a short wait does not flash. */
export function Loading(): VNode | null {
  const [isLate, setIsLate] = useState(false)
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      // At the start, the body is hidden until its first page is drawn.
      document.body.hidden = false
      setIsLate(true)
    }, BLANK_TIME)
    return () => clearTimeout(timer)
  }, [])
  return isLate ? <p class="problem quiet">{text.app.loading}</p> : null
}
