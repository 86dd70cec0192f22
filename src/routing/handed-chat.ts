import { signal } from '@preact/signals'

/** A text on its way from "Open a link" to Friends. It holds people's messages, so it is never stored. */
export const handedChat = signal('')
