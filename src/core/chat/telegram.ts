import { type ChatLine, plainText, senderName } from './messages.ts'

// Telegram Desktop's result.json. One chat is `{ name, messages }`; a whole account has them in `chats.list`.

export type TelegramExport =
  | { kind: 'chat'; name: string | undefined; lines: Iterable<ChatLine> }
  | { kind: 'several-chats'; chats: number }
  | { kind: 'damaged-export' }

const fieldsOf = (value: unknown): Record<string, unknown> => Object(value)

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

const nameOf = (value: unknown): string | undefined =>
  typeof value === 'string' ? senderName(value) : undefined

/** Nothing, if the text is no such export. */
export function readTelegram(text: string): TelegramExport | undefined {
  // A pasted one may have a remark or a code fence around it.
  const start = text.slice(0, 1000).search(/(?<=^|[\r\n]\s*|^\s+)\{\s*"/)
  if (start < 0 || !/"messages"\s*:/.test(text)) return undefined
  let whole: Record<string, unknown>
  try {
    whole = fieldsOf(JSON.parse(text.slice(start, text.lastIndexOf('}') + 1)))
  } catch {
    return { kind: 'damaged-export' }
  }
  const chats = 'messages' in whole ? [whole] : listOf(fieldsOf(whole.chats).list)
  if (chats.length > 1) return { kind: 'several-chats', chats: chats.length }
  const { name, messages } = fieldsOf(chats[0])
  return { kind: 'chat', name: nameOf(name), lines: linesOf(listOf(messages)) }
}

function* linesOf(messages: readonly unknown[]): Generator<ChatLine, void, undefined> {
  for (const [place, message] of messages.entries()) {
    const { from, from_id: id, forwarded_from: author = from, text } = fieldsOf(message)
    // A deleted account has lost its name, and keeps its id.
    const sender = nameOf(from) ?? nameOf(id)
    const progress = place / messages.length
    const words = (Array.isArray(text) ? text : [text]).map(wordsOf).join('')
    yield { start: { sender, stamp: '' }, text: '', progress }
    for (const line of (author === from ? words : quoted(words)).split(/\r\n?|\n/))
      yield { text: plainText(line), progress }
  }
}

/** A piece is plain text, or `{ type, text }` for a link, a number that looks like a phone's, and the like. */
function wordsOf(piece: unknown): string {
  if (typeof piece === 'string') return piece
  const { type, text } = fieldsOf(piece)
  if (typeof text !== 'string') return ''
  return type === 'blockquote' ? `\n${quoted(text)}\n` : text
}

function quoted(text: string): string {
  return text.replace(/^/gm, '> ')
}
