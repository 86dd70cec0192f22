/** What Paste or the share sheet can bring to each page: a chat, a picture or a share text, and a backup. */
export type Receiver = 'friends' | 'coach' | 'settings'

// It holds people's messages and pictures, so it is never stored.
let waiting: { receiver: Receiver; given: string | File } | undefined

/** Go to the page next. */
export function hand(receiver: Receiver, given: string | File): void {
  waiting = { receiver, given }
}

/** What was handed to this page, once only: `useState(() => takeHanded('coach'))`. */
export function takeHanded(receiver: Receiver): string | File | undefined {
  const given = waiting?.receiver === receiver ? waiting.given : undefined
  waiting = undefined
  return given
}
