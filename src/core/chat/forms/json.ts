import { discordJson } from './discord-json.ts'
import type { Export } from './export.ts'
import { googleChatJson } from './google-chat-json.ts'
import { messengerJson } from './messenger-json.ts'
import { slackJson } from './slack-json.ts'
import { telegramJson } from './telegram-json.ts'

const JSON_FORMS = [telegramJson, discordJson, slackJson, messengerJson, googleChatJson]

/** Far beyond any export. Parsing a text that passes either could use up a phone's memory. */
const MAX_DEPTH = 64
const MAX_CONTAINERS = 3_000_000

export type JsonFault = { kind: 'unread-export'; format: string } | { kind: 'too-nested' }

/** Nothing, if the text is not JSON. A pasted export may have a remark or a code fence around it. */
export function readJsonExport(text: string): Export | JsonFault | undefined {
  const start = text
    .slice(0, 1000)
    .search(/(?<=^\s*|[\r\n]\s*)(?:(?:\[\s*)*\{\s*"[^"\n]*"\s*:|(?:[[{]\s*){3})/)
  if (start < 0 || (!/^\s*$/.test(text.slice(0, start)) && !/"(?:messages|ts)"\s*:/.test(text)))
    return undefined
  if (isTooNested(text.slice(start))) return { kind: 'too-nested' }
  let whole: unknown
  try {
    whole = JSON.parse(text.slice(start, text.lastIndexOf(text[start] === '[' ? ']' : '}') + 1))
  } catch {
    return { kind: 'damaged-export' }
  }
  for (const form of JSON_FORMS) {
    const read = form(whole)
    if (read) return read
  }
  return { kind: 'unread-export', format: 'JSON' }
}

function isTooNested(json: string): boolean {
  let [depth, containers, isInString] = [0, 0, false]
  for (let place = 0; place < json.length; place++) {
    const character = json[place]
    if (character === '"') isInString = !isInString
    else if (isInString) place += character === '\\' ? 1 : 0
    else if (character === ']' || character === '}') depth--
    else if (character === '[' || character === '{') {
      if (++depth > MAX_DEPTH || ++containers > MAX_CONTAINERS) return true
    }
  }
  return false
}
