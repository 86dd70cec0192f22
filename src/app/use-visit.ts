import { useLayoutEffect, useState } from 'preact/hooks'
import { parseRoute, type Route } from './route.ts'

export interface Visit {
  readonly route: Route
  /** Counts up, so that each visit starts its page afresh. */
  readonly number: number
}

export function useVisit(): Visit {
  const [visit, setVisit] = useState<Visit>(() => ({ route: parseRoute(location.hash), number: 0 }))
  useLayoutEffect(() => {
    const arrive = (): void => {
      setVisit(({ number }) => ({ route: parseRoute(location.hash), number: number + 1 }))
      scrollTo(0, 0)
    }
    addEventListener('hashchange', arrive)
    // A link to the route already shown changes no hash, yet "Play another" must still do so.
    addEventListener('click', (event) => {
      const isModified = event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented
      if (!isModified && (event.target as Element).closest?.('a')?.getAttribute('href') === location.hash)
        arrive()
    })
  }, [])
  return visit
}
