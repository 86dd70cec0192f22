import { leagueResultsOf } from '../../../src/core/chat/league-results.ts'
import { readChat } from '../../../src/core/chat/read.ts'
import { scoreText } from '../../../src/core/league/table-text.ts'
import { runToEnd } from '../../../src/solver/search.ts'

export const GRID = '⬜🟨⬜⬜🟨\n🟩🟨⬜🟩⬜\n🟩🟩🟩🟩🟩'
export const THREE = `Wordle 1,690 3/6\n\n${GRID}`
export const TWO = 'Wordle 1,690 2/6\n\n⬜⬜🟨⬜⬜\n🟩🟩🟩🟩🟩'

export const resultsIn = (text) => leagueResultsOf(runToEnd(readChat(text)).findings)

/** "Ada wordle 1690 3/6", with the rule unless it is Free, and "(no grid)". */
export function linesOf(text) {
  const { sheets, unclaimed } = resultsIn(text)
  const line = (sender, game, entry) =>
    [
      sender,
      game,
      entry.number,
      scoreText(game, entry),
      entry.rule !== 'free' && entry.rule,
      !entry.grid && '(no grid)',
    ]
      .filter((part) => part !== false)
      .join(' ')
  return [
    ...sheets.flatMap(({ sender, game, entries }) => entries.map((entry) => line(sender, game, entry))),
    ...unclaimed.map(({ game, entry }) => line('?', game, entry)),
  ]
}

export const reasonsIn = (text) =>
  resultsIn(text).passedOver.map(({ reason }) => Object.values(reason).join(' '))

const inLines = (start) => (messages) =>
  messages.map(({ sender, text }) => `${start(sender)}${text}`).join('\n')

const asSlack = (text) =>
  text
    .replaceAll('🟩', ':large_green_square:')
    .replaceAll('🟨', ':large_yellow_square:')
    .replaceAll('⬜', ':white_large_square:')

/** Each writes messages, `{ sender, text }`, as an app does. */
export const FORMS = {
  'WhatsApp, exported on iOS': inLines((name) => `\u200e[03.02.26, 07:40:11] ${name}: `),
  'WhatsApp, exported on Android in the US': inLines((name) => `2/3/26, 7:40 AM - ${name}: `),
  'WhatsApp, exported on Android in Britain': inLines((name) => `03/02/2026, 07:40 - ${name}: `),
  'WhatsApp with dashes and dots': inLines((name) => `03-02-2026, 07.40 PM - ${name}: `),
  'WhatsApp in Finnish': inLines((name) => `3.2.2026 klo 7.40.11 - ${name}: `),
  'WhatsApp in Croatian': inLines((name) => `3. 2. 2026. 7:40:11 ${name}: `),
  'WhatsApp with the year first': inLines((name) => `[2026/02/03, 07:40:11] ${name}: `),
  'WhatsApp in Spanish': inLines((name) => `3/2/26, 7:40\u00a0p.\u00a0m. - ${name}: `),
  'WhatsApp in Arabic': inLines((name) => `٣\u200f/٢\u200f/٢٠٢٦، ٧:٤٠ ص - ${name}: `),
  'WhatsApp in Chinese': inLines((name) => `2026/2/3 上午7:40 - ${name}: `),
  'WhatsApp, copied on the phone': inLines((name) => `[3/2, 7:40\u202fam] ${name}: `),
  'WhatsApp, copied from the web': inLines((name) => `[07:40, 03/02/2026] ${name}: `),
  'Discord, copied': inLines((name) => `${name} — 2/3/2026 7:40 AM\n`),
  'Discord, copied the next day': inLines((name) => `${name} — Yesterday at 7:40 AM\n`),
  'Discord, copied at once': inLines((name) => `${name} — 7:40 AM\n`),
  'Discord, exported': inLines((name) => `\n[2/3/2026 7:40 AM] ${name}\n`),
  'Slack, copied': (messages) => asSlack(inLines((name) => `${name}  [7:40 AM]\n`)(messages)),
  'GroupMe, copied': inLines((name) => `Avatar\n${name}\n`),
  'GroupMe, copied with times': inLines((name) => `7:40 AM\nAvatar\n${name}\n`),
  'Telegram, copied': inLines((name) => `\n${name}, [03.02.2026 07:40]\n`),
  'Telegram, exported': (messages) =>
    JSON.stringify({
      name: 'Family',
      messages: messages.map(({ sender, text }, id) => ({
        id,
        type: 'message',
        from: sender,
        text: id % 2 ? text : [text.slice(0, 3), { type: 'bold', text: text.slice(3, 9) }, text.slice(9)],
      })),
    }),
  typed: inLines((name) => `${name}: `),
}
