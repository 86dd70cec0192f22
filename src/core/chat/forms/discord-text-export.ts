import { BRACKETED, NAME, startIn, type TextForm, wholeLine } from './form.ts'

/** A line that goes on to a message is another app's. */
const SAYS_MORE = String.raw`.{0,100}(?::(?: |$)|[\dx]/\d|(?:wordle|fivefold) #?\d)`

const HEADER = wholeLine(String.raw`${BRACKETED} (?!${SAYS_MORE})${NAME}(?: \(pinned\))?`)

/** DiscordChatExporter's plain text: "[2/3/2026 7:40 AM] ada". */
export const discordTextExport: TextForm = {
  isInline: false,
  // WhatsApp's notices look the same, but have no message below them.
  startAt: (lines) => (lines.plain(1).startsWith('[') ? undefined : startIn(lines.plain(0), HEADER)),
}
