import { MAX_NAME_LENGTH } from '../league/group.ts'
import { headingsIn } from './heading.ts'

// Splits a chat into messages. Every pattern is anchored and bounded, so time grows in line with the text.

export interface MessageStart {
  /** None for a line of the app's own, or a message that was copied without its name. */
  readonly sender: string | undefined
  /** What stood before the message's own words on its first line. */
  readonly stamp: string
}

export interface ChatLine {
  /** Set on the first line of a message. Text before the first start belongs to nobody. */
  readonly start?: MessageStart
  readonly text: string
  /** The part of the chat that lies before this line, from 0 to 1. */
  readonly progress: number
}

type App = 'whatsapp' | 'discord' | 'slack' | 'groupme' | 'telegram' | 'typed'

interface Form {
  readonly app: App
  /** Its groups are `sender`, and `text` if the message begins on the same line. */
  readonly pattern: RegExp
  /** Ordinary words can look like this, so it starts no message in the midst of another app's. */
  readonly isLoose?: true
}

const pattern = (source: string): RegExp => new RegExp(`^(?:${source})$`, 'iu')

const HALF_DAY = String.raw`(?: ?[ap]\.? ?m\.?)?`
const TIME = String.raw`\p{Nd}{1,2}[:.]\p{Nd}{2}(?:[:.]\p{Nd}{2})?${HALF_DAY}`
const DATE = String.raw`\p{Nd}{1,4}[./-] ?\p{Nd}{1,2}[./-] ?\p{Nd}{1,4}\.?`
/** "klo", "um", "à", or a word for the half of the day. */
const FEW_WORDS = String.raw`(?:[\p{L}\p{M}.]{1,12} ?){0,2}?`
const DATE_AND_TIME = `${DATE}[,،]? ${FEW_WORDS}${TIME}`
const BRACKETED = String.raw`\[[^\]]{0,30}\p{Nd}[:.]\p{Nd}{2}[^\]]{0,30}\]`
const NAME = `(?<sender>.{1,${MAX_NAME_LENGTH}}?)`
const SAYS = `${NAME}:(?: +|$)(?<text>.*)`
/** A line of the app's own, such as "Ada added Ben". */
const NOTICE = '(?<text>.*)'

const HOLDS_RESULT = String.raw`.{0,${MAX_NAME_LENGTH}}(?:[\dx]/\d|(?:wordle|fivefold) #?\d)`

const FORMS: readonly Form[] = [
  { app: 'whatsapp', pattern: pattern(`${BRACKETED} (?:- )?${SAYS}`) },
  { app: 'whatsapp', pattern: pattern(`${DATE_AND_TIME} ?${FEW_WORDS} [-–] (?:${SAYS})`) },
  { app: 'whatsapp', pattern: pattern(`${DATE_AND_TIME} ?${FEW_WORDS} [-–] ${NOTICE}`) },
  { app: 'whatsapp', pattern: pattern(`${DATE_AND_TIME}:? ${SAYS}`) },
  // Discord's export, or a notice of WhatsApp on iOS, which has no lines below it to lend that "sender".
  {
    app: 'discord',
    pattern: pattern(String.raw`${BRACKETED} (?!${HOLDS_RESULT})${NAME}(?: \(pinned\))?`),
  },
  { app: 'whatsapp', pattern: pattern(`${BRACKETED} ${NOTICE}`) },
  { app: 'discord', pattern: pattern(`${NAME} — (?:${DATE_AND_TIME}|(?:today|yesterday) at ${TIME})`) },
  {
    app: 'discord',
    pattern: pattern(`${NAME} — (?:${DATE}|(?:${DATE},? )?${FEW_WORDS}${TIME}(?: uhr)?)`),
    isLoose: true,
  },
  { app: 'telegram', pattern: pattern(String.raw`${NAME}, \[${DATE_AND_TIME}\]:?`) },
  { app: 'slack', pattern: pattern(String.raw`${NAME}  +\[${TIME}\]`) },
  { app: 'slack', pattern: pattern(String.raw`${NAME}(?: \[${TIME}\]|  +${TIME})`), isLoose: true },
]

const HAS_TIME_OR_DATE = /\p{Nd}[:./-]\p{Nd}/u
/** Slack and Discord name the sender once for a run of messages. */
const TIME_ALONE = pattern(String.raw`\[${TIME}\]`)
const TYPED = /^(?<sender>[^:]{1,100}?) ?:(?: +|$)(?<text>.*)$/u
/** What people and games put before a colon that is no name. */
const LABEL =
  /\b(?:mine|i|go|is|was|it|this|here|look|today|yesterday|score|result|streak|note|ps|edit|skill|luck|row|time|guesses|wordle|fivefold|wrote|said)\b|^[>#]/iu
const SENTENCE = /[!?;“]|(?:\S+ ){8}/
const STARTS_RESULT = /^(?:wordle|fivefold)\b/i

/** Marks of writing direction, which apps put around names, dates and phone numbers, and a terminal's colours. */
const UNSEEN = /[\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff]|\p{Cc}\[[\d;]{0,12}m/gu
const ODD_SPACE = /[\t\u00a0\u2007\u2009\u202f]/g

export function plainText(text: string): string {
  return text.replace(UNSEEN, '').replace(ODD_SPACE, ' ').trim()
}

/** One spelling for a name, however an app dressed it. None if nothing is left. */
export function senderName(written: string): string | undefined {
  const name = plainText(written).replace(/\s+/g, ' ').replaceAll('\u2011', '-').normalize()
  return name.slice(0, MAX_NAME_LENGTH) || undefined
}

/** The name and the words of a line such as "Ada: text". */
export function typedLine(line: string): { sender: string; text: string } | undefined {
  const { sender, text = '' } = TYPED.exec(line)?.groups ?? {}
  const isName = sender && !LABEL.test(sender) && (STARTS_RESULT.test(text) || !SENTENCE.test(sender))
  // "Cloudle - Oslo: 3/6" is a heading.
  return isName && !headingsIn(line).some(({ start }) => start < sender.length) ? { sender, text } : undefined
}

/** Whether the line holds the start of a message that was copied into another. */
export function holdsStamp(line: string): boolean {
  return (
    HAS_TIME_OR_DATE.test(line) &&
    FORMS.some((form) => !form.isLoose && form.pattern.exec(line)?.groups?.sender)
  )
}

export function* chatLines(chat: string): Generator<ChatLine, void, undefined> {
  // A whole chat may have been quoted, as when a mail is answered. Then the marks say nothing of any one line.
  const isAllQuoted = !/^[^\S\r\n]{0,8}[^>\s]/m.test(chat)
  let app: App | undefined
  let sender: string | undefined
  let isNameNext = false

  function startOf(line: string): { app: App; sender: string | undefined; text?: string } | undefined {
    if (line.startsWith('>')) return undefined
    if (isNameNext) return { app: 'groupme', sender: line }
    const isUndecided = app === undefined || app === 'typed'
    if (HAS_TIME_OR_DATE.test(line)) {
      if ((app === 'slack' || app === 'discord') && TIME_ALONE.test(line)) return { app, sender }
      for (const form of FORMS) {
        const parts = (!form.isLoose || isUndecided || app === form.app) && form.pattern.exec(line)?.groups
        if (parts) return { app: form.app, sender: parts.sender, text: parts.text }
      }
    }
    const typed = isUndecided ? typedLine(line) : undefined
    return typed && { app: 'typed', ...typed }
  }

  for (const match of chat.matchAll(/([^\r\n\u2028\u2029]*)(?:\r\n?|[\n\u2028\u2029]|$)/g)) {
    const written = plainText(match[1] ?? '')
    const line = isAllQuoted ? written.replace(/^> */, '') : written
    const progress = match.index / (chat.length || 1)
    const start = line === '' ? undefined : startOf(line)
    // GroupMe's pictures of its members are copied as this word.
    if (line !== '') isNameNext = line === 'Avatar'
    if (start) {
      const { text = '' } = start
      app = start.app
      sender = senderName(start.sender ?? '')
      yield { start: { sender, stamp: line.slice(0, line.length - text.length) }, text, progress }
    } else yield { text: line, progress }
  }
}
