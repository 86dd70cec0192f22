import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { Icon } from '../../../ui/Icon.tsx'

const outcomeElement = (): HTMLElement | null => document.querySelector('.outcome')

/** Goes to the outcome, and scrolls unless it starts high on the screen. */
export function showOutcome(): void {
  const outcome = outcomeElement()
  if (!outcome) return
  if (outcome.getBoundingClientRect().top > innerHeight / 3) outcome.scrollIntoView()
  outcome.focus({ preventScroll: true })
}

/** While the outcome is below the screen, this says so and leads there. `news` is a few words on what there is. */
export function ToOutcome({ news }: { news: string | undefined }): VNode | null {
  const [isBelow, setIsBelow] = useState(false)
  useEffect(() => {
    // All that is above the screen counts as seen, and a sliver at its foot does not.
    const watcher = new IntersectionObserver((changes) => setIsBelow(!changes.at(-1)?.isIntersecting), {
      root: document,
      rootMargin: '1000% 0px -120px',
    })
    const outcome = outcomeElement()
    if (outcome) watcher.observe(outcome)
    return () => watcher.disconnect()
  }, [])

  return news && isBelow ? (
    <button type="button" class="button primary to-outcome" onClick={showOutcome}>
      {news}
      <Icon path="M12 5v14m-6-6 6 6 6-6" />
    </button>
  ) : null
}
