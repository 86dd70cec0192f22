import { useEffect, useState } from 'preact/hooks'
import { openHistory } from '../history/history.ts'

/** Firefox throws where cookies are blocked. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel('fivefold')
  } catch {
    return undefined
  }
}

export const history = openHistory({
  // Safari's Lockdown Mode has none.
  indexedDB: () => globalThis.indexedDB,
  journal: () => localStorage,
  otherTabs: openChannel(),
  now: () => Date.now(),
})

/**
 * What `read` finds in history: undefined at first, and read again when `inputs` change, or when a round
 * whose key passes `concerns` does, in any tab.
 */
export function useHistory<Value>(
  read: () => Promise<Value>,
  inputs: readonly unknown[],
  concerns: (key: string) => boolean = () => true,
): Value | undefined {
  const [value, setValue] = useState<Value>()
  useEffect(() => {
    let latest = 0
    const refresh = async (): Promise<void> => {
      const turn = ++latest
      const found = await read()
      if (turn === latest) setValue(found)
    }
    refresh()
    const stop = history.watch((key) => (key === undefined || concerns(key)) && refresh())
    return () => {
      latest = -1
      stop()
    }
  }, inputs)
  return value
}
