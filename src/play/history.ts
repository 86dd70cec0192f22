import { useEffect, useState } from 'preact/hooks'
import { openHistory } from '../history/history.ts'

export const history = openHistory({
  indexedDB: () => indexedDB,
  journal: () => localStorage,
  otherTabs: new BroadcastChannel('fivefold'),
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
