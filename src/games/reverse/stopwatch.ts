import type { ReadonlySignal } from '@preact/signals'
import { type Moment, type ReverseRound, reverseStatus, timeSpent } from '../../core/reverse-round.ts'
import { keyOfRound } from '../../history/history.ts'
import { keep, kept } from '../../platform/kept.ts'
import { history } from '../../play/history.ts'

/** An app that is killed gives no warning, so the time is noted this often. */
const NOTE_EVERY = 1000

export interface Stopwatch {
  /** Stamps a move. */
  moment(): Moment
  /** Returns the way to stop. */
  start(): () => void
}

/** Counts the time for which the puzzle is in view. The round holds it up to its last move, and the rest is kept. */
export function stopwatchFor(round: ReadonlySignal<ReverseRound>): Stopwatch {
  const name = `time/${keyOfRound(round.peek())}`
  const erasures = history.erasures.peek()
  let counted = 0
  let since: number | undefined

  const read = (): number => {
    const now = performance.now()
    // Another tab may have played on meanwhile.
    counted = Math.max(counted + now - (since ?? now), timeSpent(round.peek()), Number(kept(name)) || 0)
    since = document.hidden ? undefined : now
    return counted
  }
  const note = (): void => {
    const isRunning = reverseStatus(round.peek()) === 'playing' && history.erasures.peek() === erasures
    keep(name, isRunning ? String(Math.round(read())) : '')
  }

  return {
    moment: () => ({ at: Date.now(), elapsed: read() }),
    start() {
      const stopping = new AbortController()
      const timer = setInterval(note, NOTE_EVERY)
      read()
      for (const event of ['visibilitychange', 'pagehide'])
        addEventListener(event, note, { signal: stopping.signal, capture: true })
      return () => {
        note()
        clearInterval(timer)
        stopping.abort()
      }
    },
  }
}
