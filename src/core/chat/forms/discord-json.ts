import { asList, asText, exportOf, fieldsOf, type JsonForm, someHave } from './export.ts'

/** DiscordChatExporter's JSON, or a list of messages as Discord's own interface gives them. */
export const discordJson: JsonForm = (whole) => {
  const { channel, messages = whole } = fieldsOf(whole)
  if (!someHave(asList(messages), 'author') || !someHave(asList(messages), 'content')) return undefined
  return exportOf(fieldsOf(channel).name, asList(messages), ({ author, content, timestamp }) => {
    const { nickname, global_name, name, username } = fieldsOf(author)
    const sender = nickname ?? global_name ?? name ?? username ?? author
    return { sender, text: asText(content), date: asText(timestamp) }
  })
}
