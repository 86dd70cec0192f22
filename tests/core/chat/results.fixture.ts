import { readResults } from '../../../src/core/chat/results.ts'
import { scoreCell } from '../../../src/core/chat/sheet/cells.ts'
import { parseIsoDate } from '../../../src/core/days.ts'
import { runToEnd } from '../../../src/solver/search.ts'
import { FORMS } from './chats.fixture.ts'

export const TODAY = parseIsoDate('2026-12-26')

export const read = (text, answers = {}) => runToEnd(readResults(text, { today: TODAY, ...answers }))

/** "Ada wordle 1690 3", with the rule unless it is Free, and "?" for no sender. */
export const lineOf = ({ sender = '?', game, entry }) =>
  `${sender} ${game} ${entry.number} ${scoreCell(game, entry)}${entry.rule === 'free' ? '' : ` ${entry.rule}`}`

export const resultLines = (text, answers) => read(text, answers).results.map(lineOf)

export function passedOverIn(text) {
  const { passedOver, doubtful } = read(text)
  return [
    ...passedOver.map(({ reason, count }) =>
      [...Object.values(reason), ...(count > 1 ? [`×${count}`] : [])].join(' '),
    ),
    ...doubtful.map(({ name }) => `doubtful ${name}`),
  ]
}

export const fromAda = (text) => `20/12/2026, 08:00 - Ada: ${text}`

const inLines = (start) => (messages) =>
  messages.map(({ sender, text }) => `${start(sender)}${text}`).join('\n')

const SHORT_CODES = {
  '🟩': 'large_green_square',
  '🟨': 'large_yellow_square',
  '🟦': 'large_blue_square',
  '🟪': 'large_purple_square',
  '🟥': 'large_red_square',
  '⬜': 'white_large_square',
  '⬛': 'black_large_square',
  '🔵': 'large_blue_circle',
  '🟡': 'large_yellow_circle',
  '💡': 'bulb',
  '💀': 'skull',
  '🔟': 'keycap_ten',
  '🕚': 'clock11',
  '🕛': 'clock12',
  '🕐': 'clock1',
}
const DIGITS = 'zero one two three four five six seven eight nine'.split(' ')

const asSlack = (text) =>
  text
    .replace(/(\d)\ufe0f\u20e3/gu, (_, digit) => `:${DIGITS[digit]}:`)
    .replace(/./gu, (mark) => (SHORT_CODES[mark] ? `:${SHORT_CODES[mark]}:` : mark))

const slackRuns = (status) => (messages) =>
  messages
    .map(({ sender, text }, place) =>
      sender === messages[place - 1]?.sender
        ? `7:41\n${asSlack(text)}`
        : `\n\n${sender}\n${status}  7:40 AM\n${asSlack(text)}`,
    )
    .join('\n')

const asLatin1 = (text) => String.fromCharCode(...new TextEncoder().encode(text))
const SENT = '2026-02-03T07:40:00+00:00'

/** As `FORMS`, which it includes. */
export const ALL_FORMS = {
  ...FORMS,
  'Slack, with the time below the name': slackRuns(''),
  'Slack, with a status': slackRuns(':palm_tree:'),
  'Slack, in a thread': inLines((name) => `\n\n${name}\n  2 hours ago\n`),
  'Discord, from the first poster': inLines((name) => `${name}\nOP\n — Yesterday at 3:46 PM\n`),
  'Discord, from an app': inLines((name) => `${name}\nAPP\n — 2/3/2026 3:46 PM\n`),
  'Discord, with the dash on a line': inLines((name) => `${name}\n—\n9:53 AM\n`),
  'Discord in Spanish': inLines((name) => `${name} — ayer a las 7:40\n`),
  'Discord in German': inLines((name) => `${name} — gestern um 07:40 Uhr\n`),
  'Discord in French': inLines((name) => `${name} — Aujourd’hui à 07:40\n`),
  'Discord, with a tag': inLines((name) => `${name} [OWL],  — 2/3/2026 7:40 AM\n`),
  'Discord, with a role': inLines((name) => `${name}Role icon, Regulars — 2/3/2026 7:40 AM\n`),
  'Telegram, with replies': inLines((name) => `[03.02.2026 7:40] ${name} in reply to Zed:\n`),
  'Messages, copied on a Mac': inLines((name) => `\n${name}:\n\t`),
  'imessage-exporter': inLines(
    (name) => `\nFeb 03, 2026  7:40:11 AM (Read by you after 2 minutes)\n${name}\n`,
  ),
  'WhatsApp in Canadian French': inLines((name) => `2026-02-03, 07 h 40 - ${name}: `),
  'WhatsApp in Latin American Spanish': inLines((name) => `3/2/2026, 7:40 de la mañana - ${name}: `),
  'WhatsApp in Bulgarian': inLines((name) => `3.02.26 г., 7:40 ч. - ${name}: `),
  'WhatsApp with the time first': inLines((name) => `07:40, 03/02/2026 - ${name}: `),
  'WhatsApp in Korean': inLines((name) => `2026년 2월 3일 오전 7:40 - ${name}: `),
  LINE: (messages) => messages.map(({ sender, text }) => `07:40\t${sender}\t"${text}"`).join('\n'),
  'Discord in JSON': (messages) =>
    JSON.stringify({
      channel: { name: 'puzzles' },
      messages: messages.map(({ sender, text }) => ({
        timestamp: SENT,
        content: text,
        author: { name: 'handle', nickname: sender },
      })),
    }),
  'Discord in CSV': (messages) =>
    [
      'AuthorID,Author,Date,Content',
      ...messages.map(({ sender, text }) => `1,"${sender}",${SENT},"${text.replaceAll('"', '""')}"`),
    ].join('\n'),
  'Slack in JSON': (messages) =>
    JSON.stringify(
      messages.map(({ sender, text }) => ({
        user: `U${sender}`,
        text: asSlack(text).replaceAll('>', '&gt;'),
        user_profile: { real_name: sender },
        ts: '1770104400.000100',
      })),
    ),
  Messenger: (messages) =>
    JSON.stringify({
      messages: messages
        .map(({ sender, text }) => ({
          sender_name: asLatin1(sender),
          content: asLatin1(text),
          timestamp_ms: Date.parse(SENT),
        }))
        .reverse(),
    }),
  'Google Chat': (messages) =>
    JSON.stringify({ messages: messages.map(({ sender, text }) => ({ creator: { name: sender }, text })) }),
}
