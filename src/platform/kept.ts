import { batch, type Signal, signal } from '@preact/signals'
import type { Day } from '../core/days.ts'

// The one way to keep a small value between starts. It is in localStorage, since a phone that closes the app in
// the background takes sessionStorage with it. Where storage is blocked or full, it lasts as long as the page.

// Other apps may share the origin.
const PREFIX = 'fivefold.'

/** A longer text, such as a pasted chat, would take the room that unsaved moves need. */
const MAX_STORED_LENGTH = 20_000

const texts = new Map<string, Signal<string>>()

/** Where storage is blocked, even naming it throws. */
function withStorage<Value>(work: () => Value): Value | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

/** Release 1.0 kept half-typed text in sessionStorage, and an update must not lose it. */
const stored = (name: string): string =>
  withStorage(() => localStorage.getItem(PREFIX + name) ?? sessionStorage.getItem(PREFIX + name)) ?? ''

function textOf(name: string): Signal<string> {
  const text = texts.get(name) ?? signal(stored(name))
  texts.set(name, text)
  return text
}

/** Empty if there is none. A component or a computed signal that reads it follows its changes, in any tab. */
export function kept(name: string): string {
  return textOf(name).value
}

/** Empty text removes the value. Returns whether the browser took it. */
export function keep(name: string, text: string): boolean {
  textOf(name).value = text
  const fits = text.length <= MAX_STORED_LENGTH
  return !!withStorage(() => {
    sessionStorage.removeItem(PREFIX + name)
    if (text && fits) localStorage.setItem(PREFIX + name, text)
    else localStorage.removeItem(PREFIX + name)
    return fits
  })
}

/** A kept value as a field wants it. */
export function keptField(name: string): [text: string, write: (text: string) => void] {
  return [kept(name), (text) => keep(name, text)]
}

/** The names in use that start with `start`. */
export function keptNames(start: string): string[] {
  const keys = withStorage(() => [localStorage, sessionStorage].flatMap((area) => Object.keys(area))) ?? []
  const names = keys.flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []))
  return [...new Set([...names, ...texts.keys()])].filter((name) => name.startsWith(start))
}

/** Forgets every value whose name starts with `start`. */
export function forgetKept(start = ''): void {
  batch(() => {
    for (const name of keptNames(start)) keep(name, '')
  })
}

/** What is kept for one puzzle: its letters, its clock, whose grid it is, and its wait for a Daily that it would spoil. */
const OF_ONE_PUZZLE = /^(draft|time|spoiler|waiting|whose)\//
const DAYS_UNTIL_ABANDONED = 30

/** For each such value: its text, and the day on which a start first found that text. */
const FIRST_SEEN = `${PREFIX}drafts-seen`

/** Call it at each start. Forgets what was kept for a puzzle and has not changed for a month. */
export function forgetAbandonedDrafts(today: Day): void {
  type Seen = Record<string, [text: string, day: Day]>
  const before: Seen = Object(withStorage(() => JSON.parse(localStorage[FIRST_SEEN])))
  const seen: Seen = {}
  for (const name of keptNames('').filter((name) => OF_ONE_PUZZLE.test(name))) {
    const text = stored(name)
    const since = before[name]?.[0] === text ? Math.min(before[name][1], today) : today
    if (today - since >= DAYS_UNTIL_ABANDONED) keep(name, '')
    else seen[name] = [text, since]
  }
  withStorage(() => {
    if (Object.keys(seen).length > 0) localStorage.setItem(FIRST_SEEN, JSON.stringify(seen))
    else localStorage.removeItem(FIRST_SEEN)
  })
}

export function followOtherTabsKept(): void {
  addEventListener('storage', ({ key }) => {
    for (const [name, text] of texts) if (key === null || key === PREFIX + name) text.value = stored(name)
  })
}
