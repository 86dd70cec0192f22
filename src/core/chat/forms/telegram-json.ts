import { asList, asText, exportOf, fieldsOf, type JsonForm, quoted, someHave } from './export.ts'

/** Telegram Desktop's result.json. One chat is `{ name, messages }`; a whole account has them in `chats.list`. */
export const telegramJson: JsonForm = (whole) => {
  const chats = 'messages' in fieldsOf(whole) ? [whole] : asList(fieldsOf(fieldsOf(whole).chats).list)
  if (chats.length > 1) return { kind: 'several-chats', chats: chats.length }
  const { name, messages } = fieldsOf(chats[0])
  if (!someHave(asList(messages), 'from')) return undefined
  return exportOf(name, asList(messages), ({ from, from_id, forwarded_from: author = from, text, date }) => {
    const words = (Array.isArray(text) ? text : [text]).map(wordsOf).join('')
    // A deleted account has lost its name, and keeps its id.
    return { sender: from ?? from_id, text: author === from ? words : quoted(words), date: asText(date) }
  })
}

/** A piece is plain text, or `{ type, text }` for a link, a number that looks like a phone's, and the like. */
function wordsOf(piece: unknown): string {
  const { type, text = piece } = fieldsOf(piece)
  return type === 'blockquote' ? `\n${quoted(asText(text))}\n` : asText(text)
}
