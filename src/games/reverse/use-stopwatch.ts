import { useLayoutEffect, useState } from 'preact/hooks'
import { type Moment, type ReverseRound, timeSpent } from '../../core/reverse-round.ts'
import { keyOf } from '../../history/keys.ts'
import { keep, kept } from '../../platform/kept.ts'
import { history } from '../../play/history.ts'

/**
 * Counts the time for which the puzzle is in view, and returns the way to stamp a move. The round keeps the
 * time up to its last move; this tab keeps the rest across a reload.
 */
export function useStopwatch(current: () => ReverseRound): () => Moment {
  const [watch] = useState(() => {
    const entry = `time/${keyOf('reverse', current().origin)}`
    let banked = Math.max(timeSpent(current()), Number(kept(entry)) || 0)
    let since: number | undefined

    const read = (runsOn: boolean): number => {
      const now = performance.now()
      // Another tab may have played on meanwhile.
      banked = Math.max(banked + now - (since ?? now), timeSpent(current()))
      since = runsOn ? now : undefined
      return banked
    }
    const bank = (runsOn: boolean): void => void keep(entry, String(Math.round(read(runsOn))))

    return {
      moment: (): Moment => ({ at: Date.now(), elapsed: read(!document.hidden) }),
      start(): () => void {
        const stopping = new AbortController()
        const { signal } = stopping
        read(!document.hidden)
        addEventListener('visibilitychange', () => bank(!document.hidden), { signal, capture: true })
        addEventListener('pagehide', () => bank(false), { signal })
        const erasures = history.erasures.peek()
        const stopHearing = history.erasures.subscribe((count) => count > erasures && stopping.abort())
        return () => {
          if (!signal.aborted) bank(false)
          stopping.abort()
          stopHearing()
        }
      },
    }
  })
  useLayoutEffect(watch.start, [])
  return watch.moment
}
