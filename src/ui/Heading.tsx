import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { text } from '../text/text.ts'

let isFirstPage = true
let onShown: () => void

export const firstPageShown = new Promise<void>((resolve) => {
  onShown = resolve
})

/** A page's one `h1`. It names the tab, and takes the focus so that a screen reader starts the new page here. */
export function PageHeading({ title, isUnseen }: { title: string; isUnseen?: boolean }): VNode {
  const heading = useRef<HTMLHeadingElement>(null)
  useLayoutEffect(() => {
    document.title = text.app.title(title)
  }, [title])
  useLayoutEffect(() => {
    if (!isFirstPage) heading.current?.focus({ preventScroll: true })
    isFirstPage = false
    onShown()
  }, [])
  return (
    <h1 ref={heading} class={isUnseen ? 'unseen' : undefined} tabIndex={-1}>
      {title}
    </h1>
  )
}
