import { asList, asText, exportOf, fieldsOf, type JsonForm, someHave } from './export.ts'

/** Google Chat's messages.json, from Takeout. */
export const googleChatJson: JsonForm = (whole) => {
  const messages = asList(fieldsOf(whole).messages)
  if (!someHave(messages, 'creator')) return undefined
  return exportOf(undefined, messages, ({ creator, text, created_date }) => ({
    sender: fieldsOf(creator).name,
    text: asText(text),
    date: asText(created_date),
  }))
}
