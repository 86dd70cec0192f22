/** A value that tells its listeners when it changes. */
export interface Observable<Value> {
  get(): Value
  set(value: Value): void
  /** Returns the way to stop listening. */
  subscribe(listener: () => void): () => void
}

export function observable<Value>(value: Value): Observable<Value> {
  const listeners = new Set<() => void>()
  return {
    get: () => value,
    set(next) {
      if (next === value) return
      value = next
      for (const listener of [...listeners]) listener()
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}
