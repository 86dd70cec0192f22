import { isOnlySquares } from '../pasted-line.ts'
import { chooseForms, TEXT_FORMS } from './forms/choose.ts'
import type { Lines, Start } from './forms/form.ts'
import { mayStartMessage } from './forms/unclear-start.ts'
import { plainText, senderName } from './names.ts'

// Splits a chat that is text into messages.

export { typedLine } from './forms/typed.ts'
export { plainText, senderName } from './names.ts'

export interface MessageStart {
  /** None for a line of the app's own, or a message that was copied without its name. */
  readonly sender: string | undefined
  /** What stood before the message's own words on its first line. */
  readonly stamp: string
  /** When it was sent, as written. */
  readonly date?: string
  /** The line was not understood, and may be the start of anybody's message. */
  readonly isUnclear?: boolean
}

export interface ChatLine {
  /** Set on the first line of a message. Text before the first start belongs to nobody. */
  readonly start?: MessageStart
  readonly text: string
  /** The part of the chat that lies before this line, from 0 to 1. */
  readonly progress: number
}

export const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/

/** Whether the line holds the start of a message that was copied into another. */
export function holdsStamp(line: string): boolean {
  const only = (offset: number): string => (offset === 0 ? line : '')
  return (
    /\p{Nd}[:./-]\p{Nd}/u.test(line) &&
    TEXT_FORMS.some((form) => {
      const start = form.startAt({ plain: only, written: only })
      return start?.sender !== undefined && !start.isLoose
    })
  )
}

export function* chatLines(chat: string): Generator<ChatLine, void, undefined> {
  // A whole chat may have been quoted, as when a mail is answered. Then the marks say nothing of any one line.
  const isAllQuoted = !/^[^\S\r\n]{0,8}[^>\s]/m.test(chat)
  const written = (isAllQuoted ? chat.replace(/^[^\S\r\n]{0,8}> ?/gm, '') : chat).split(LINE_BREAK)
  const plain: (string | undefined)[] = new Array(written.length)
  const linesAt = (place: number): Lines => ({
    written: (offset) => written[place + offset]?.replace(/^\ufeff/, '') ?? '',
    plain: (offset) => {
      const line = written[place + offset]
      if (line === undefined) return ''
      plain[place + offset] ??= plainText(line)
      return plain[place + offset] ?? ''
    },
  })
  const { forms, senders } = chooseForms(written.length, linesAt)
  const known = new Set(senders.map(senderName))
  let sender: string | undefined
  let isFirstLine = false
  const isOtherSender = (name: string): boolean => name !== sender && known.has(name)

  for (let place = 0; place < written.length; place++) {
    const lines = linesAt(place)
    const line = lines.plain(0)
    const progress = place / written.length
    const canStart = forms.length > 0 && line !== '' && !line.startsWith('>') && !isOnlySquares(line)
    let start: Start | undefined
    if (canStart) for (const form of forms) start ??= form.startAt(lines)
    if (start) {
      const { text = '', date, height = 1 } = start
      if (!start.isSameSender)
        sender = known.has(start.sender) ? start.sender : senderName(start.sender ?? '')
      known.add(sender)
      const stamp = height > 1 ? '' : line.slice(0, line.length - text.length)
      yield { start: { sender, stamp, date }, text: plainText(text), progress }
      place += height - 1
    } else if (canStart && mayStartMessage(lines, forms, isOtherSender) && !(isFirstLine && isRemark(line))) {
      sender = undefined
      yield { start: { sender, stamp: '', isUnclear: true }, text: line, progress }
    } else yield { text: line, progress }
    isFirstLine = start !== undefined && !start.text
  }
}

/** Right below a name, words with no time in them are that sender's own, whatever they look like. */
function isRemark(line: string): boolean {
  return !/\p{Nd}:\p{Nd}{2}|^—|—$/u.test(line)
}
