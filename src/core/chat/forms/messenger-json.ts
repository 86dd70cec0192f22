import { asList, asText, dateAt, exportOf, fieldsOf, type JsonForm, someHave } from './export.ts'

/** Messenger's and Instagram's download, which lists the newest message first. */
export const messengerJson: JsonForm = (whole) => {
  const { title, threadName, messages } = fieldsOf(whole)
  const list = asList(messages).toReversed()
  // An end-to-end encrypted chat has other fields, and sound text.
  if (someHave(list, 'senderName'))
    return exportOf(threadName, list, ({ senderName, text, timestamp }) => ({
      sender: senderName,
      text: asText(text),
      date: dateAt(timestamp),
    }))
  if (!someHave(list, 'sender_name')) return undefined
  return exportOf(mended(title), list, ({ sender_name, content, timestamp_ms }) => ({
    sender: mended(sender_name),
    text: mended(content),
    date: dateAt(timestamp_ms),
  }))
}

/** Meta writes each byte of UTF-8 as a character. */
function mended(written: unknown): string {
  return new TextDecoder().decode(Uint8Array.from(asText(written), (byte) => byte.charCodeAt(0)))
}
