import { exportOf, fieldsOf, type JsonForm, listOf, quoted, someHave, textOf } from './export.ts'

/** Telegram Desktop's result.json. One chat is `{ name, messages }`; a whole account has them in `chats.list`. */
export const telegramJson: JsonForm = (whole) => {
  const chats = 'messages' in fieldsOf(whole) ? [whole] : listOf(fieldsOf(fieldsOf(whole).chats).list)
  if (chats.length > 1) return { kind: 'several-chats', chats: chats.length }
  const { name, messages } = fieldsOf(chats[0])
  if (!someHave(listOf(messages), 'from')) return undefined
  return exportOf(name, listOf(messages), ({ from, from_id, forwarded_from: author = from, text, date }) => {
    const words = (Array.isArray(text) ? text : [text]).map(wordsOf).join('')
    // A deleted account has lost its name, and keeps its id.
    return { sender: from ?? from_id, text: author === from ? words : quoted(words), date: textOf(date) }
  })
}

/** A piece is plain text, or `{ type, text }` for a link, a number that looks like a phone's, and the like. */
function wordsOf(piece: unknown): string {
  const { type, text = piece } = fieldsOf(piece)
  return type === 'blockquote' ? `\n${quoted(textOf(text))}\n` : textOf(text)
}
