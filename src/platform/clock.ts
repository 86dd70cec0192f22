import { useLayoutEffect, useState } from 'preact/hooks'
import { type Day, dayAt, isoDate, ownToday, startOf, type Time } from '../core/days.ts'
import { settings } from './settings.ts'

/** The date whose puzzles the app calls today's. What is out, open or in a streak goes by UTC alone. */
export function todayAt(now: Time): Day {
  return settings.value.ownMidnight ? ownToday(now, localDay(now)) : dayAt(now)
}

export function today(): Day {
  return todayAt(Date.now())
}

/** When the app's today next changes. */
export function nextDayTime(now: Time): Time {
  const next = todayAt(now) + 1
  // With no zone, a date and time is read as local.
  const localMidnight = Date.parse(`${isoDate(next)}T00:00`)
  return settings.value.ownMidnight ? Math.max(startOf(next), localMidnight) : startOf(next)
}

/** The date on the player's own calendar. */
export function localDay(time: Time): Day {
  return dayAt(time - new Date(time).getTimezoneOffset() * 60_000)
}

export function localToday(): Day {
  return localDay(Date.now())
}

/** Calls `listener` on every return to the page. Returns the way to stop. */
export function onWake(listener: () => void): () => void {
  const stopping = new AbortController()
  const wake = (): void => {
    if (!document.hidden) listener()
  }
  // Capturing hears `visibilitychange`, which is sent to the document.
  addEventListener('visibilitychange', wake, { signal: stopping.signal, capture: true })
  for (const event of ['pageshow', 'focus']) addEventListener(event, wake, { signal: stopping.signal })
  return () => stopping.abort()
}

/** Calls `listener` on every return to the page, as the day turns, and twice a minute besides. */
export function onTick(listener: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>
  const wait = (): void => {
    const tick = (): void => {
      wait()
      listener()
    }
    timer = setTimeout(tick, Math.min(30_000, nextDayTime(Date.now()) - Date.now()))
  }
  wait()
  const stopWaking = onWake(listener)
  return () => {
    clearTimeout(timer)
    stopWaking()
  }
}

/** Keeps a reading of the clock fresh: `useClock(today)`, or `useClock(Date.now)` for a countdown. */
export function useClock(read: () => number): number {
  const [reading, setReading] = useState(read)
  useLayoutEffect(() => onTick(() => setReading(read())), [read])
  return reading
}
