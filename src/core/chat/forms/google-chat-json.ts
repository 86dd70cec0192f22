import { exportOf, fieldsOf, type JsonForm, listOf, someHave, textOf } from './export.ts'

/** Google Chat's messages.json, from Takeout. */
export const googleChatJson: JsonForm = (whole) => {
  const messages = listOf(fieldsOf(whole).messages)
  if (!someHave(messages, 'creator')) return undefined
  return exportOf(undefined, messages, ({ creator, text, created_date }) => ({
    sender: fieldsOf(creator).name,
    text: textOf(text),
    date: textOf(created_date),
  }))
}
