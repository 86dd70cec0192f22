/** Something to listen to: `listen` returns the way to stop. */
interface Topic<News> {
  listen: (listener: (news: News) => void) => () => void
  tell: (news: News) => void
}

export function topic<News = void>(): Topic<News> {
  const listeners = new Set<(news: News) => void>()
  return {
    listen(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    tell(news) {
      for (const listener of [...listeners]) listener(news)
    },
  }
}

/** The key of the round that changed, or undefined when anything may have. */
export const changes = topic<string | undefined>()

/** Reaches the other tabs. A message is a changed key, the mark of an erasure, or undefined. */
export const otherTabs = new BroadcastChannel('fivefold')

export function tellEveryTab(key?: string): void {
  otherTabs.postMessage(key)
  changes.tell(key)
}
