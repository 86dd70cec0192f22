const PREFIX = 'fivefold.unsaved/'

/** What another tab, open or closed, had noted when this one started. */
export interface FoundNote {
  readonly key: string
  readonly value: unknown
  /** From now on, `remove` takes this note too. */
  adopt(): void
}

/**
 * Notes of what is not in the database yet. localStorage writes at once, so they outlive a tab that is closed.
 * Each tab has notes of its own, named `<key>@<tab>`, and removes another's only after saving what it held.
 */
export interface Journal {
  find(): FoundNote[]
  note(key: string, record: object): void
  remove(key: string): void
  removeAll(): void
}

export function openJournal(storage: () => Storage): Journal {
  // The journal is a second line of defence: the player is told only of the database's failures.
  function quietly<Result>(use: (notes: Storage) => Result): Result | undefined {
    try {
      return use(storage())
    } catch {
      return undefined
    }
  }
  const names = (): string[] => (quietly(Object.keys) ?? []).filter((name) => name.startsWith(PREFIX))
  const drop = (name: string): void => quietly((notes) => notes.removeItem(name))
  const tab = Math.random().toString(36).slice(2)
  const ownName = (key: string): string => `${PREFIX}${key}@${tab}`
  const adopted = new Set<{ key: string; name: string; text: string | undefined }>()
  const textOf = (name: string): string | undefined => quietly((notes) => notes[name])
  return {
    find: () =>
      names().map((name) => {
        const key = name.slice(PREFIX.length).replace(/@\w*$/, '')
        const text = textOf(name)
        const value: unknown = quietly(() => JSON.parse(text ?? ''))
        return { key, value, adopt: () => adopted.add({ key, name, text }) }
      }),
    note: (key, record) => quietly((notes) => notes.setItem(ownName(key), JSON.stringify(record))),
    remove(key) {
      drop(ownName(key))
      for (const note of adopted) {
        // A note that has changed since belongs to a tab that is still open, and holds more.
        if (note.key === key && adopted.delete(note) && textOf(note.name) === note.text) drop(note.name)
      }
    },
    removeAll: () => names().forEach(drop),
  }
}
