import type { ComponentChildren, VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { Icon } from '../../../ui/Icon.tsx'
import './Outcome.css'

interface Props {
  /** A few words on what there is to see, if anything. */
  readonly news: string | undefined
  readonly children: ComponentChildren
}

/** What came of a grid. On a phone that is often below the screen, and then a button says so and leads there. */
export function Outcome({ news, children }: Props): VNode {
  const outcome = useRef<HTMLDivElement>(null)
  const [isBelow, setIsBelow] = useState(false)
  useEffect(() => {
    // All that is above the screen counts as seen, and the strip under the button does not.
    const watcher = new IntersectionObserver((changes) => setIsBelow(!changes.at(-1)?.isIntersecting), {
      root: document,
      rootMargin: '1000% 0px -48px',
    })
    if (outcome.current) watcher.observe(outcome.current)
    return () => watcher.disconnect()
  }, [])

  const show = (): void => {
    outcome.current?.scrollIntoView()
    outcome.current?.focus({ preventScroll: true })
  }
  return (
    <>
      {news && isBelow && (
        <button type="button" class="button primary to-outcome" onClick={show}>
          {news}
          <Icon path="M12 5v14m-6-6 6 6 6-6" />
        </button>
      )}
      <div ref={outcome} class="stack outcome" tabIndex={-1}>
        {children}
      </div>
    </>
  )
}
