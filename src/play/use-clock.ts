import { useLayoutEffect, useState } from 'preact/hooks'
import { onTick } from '../platform/clock.ts'

/** Keeps a reading of the clock fresh: `useClock(today)`, or `useClock(Date.now)` for a countdown. */
export function useClock(read: () => number): number {
  const [reading, setReading] = useState(read)
  useLayoutEffect(() => onTick(() => setReading(read())), [read])
  return reading
}
