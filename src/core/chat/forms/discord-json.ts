import { exportOf, fieldsOf, type JsonForm, listOf, someHave, textOf } from './export.ts'

/** DiscordChatExporter's JSON, or a list of messages as Discord's own interface gives them. */
export const discordJson: JsonForm = (whole) => {
  const { channel, messages = whole } = fieldsOf(whole)
  if (!someHave(listOf(messages), 'author') || !someHave(listOf(messages), 'content')) return undefined
  return exportOf(fieldsOf(channel).name, listOf(messages), ({ author, content, timestamp }) => {
    const { nickname, global_name, name, username } = fieldsOf(author)
    const sender = nickname ?? global_name ?? name ?? username ?? author
    return { sender, text: textOf(content), date: textOf(timestamp) }
  })
}
