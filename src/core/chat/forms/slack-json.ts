import { asList, asText, dateAt, exportOf, fieldsOf, type JsonForm, someHave } from './export.ts'

/** A day of a channel, from Slack's export. */
export const slackJson: JsonForm = (whole) => {
  const messages = asList(fieldsOf(whole).messages ?? whole)
  if (!someHave(messages, 'ts')) return undefined
  // A message with a file has no profile, so its sender's name comes from their other messages.
  const names = new Map<unknown, unknown>()
  for (const { user, user_profile } of messages.map(fieldsOf)) {
    const { real_name, display_name } = fieldsOf(user_profile)
    if (real_name || display_name) names.set(user, real_name || display_name)
  }
  return exportOf(undefined, messages, ({ user, text, ts }) => ({
    sender: names.get(user) ?? user,
    text: asText(text).replaceAll('&gt;', '>'),
    date: dateAt(Number(ts) * 1000),
  }))
}
