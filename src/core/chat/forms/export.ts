import type { ChatLine } from '../messages.ts'
import { plainText, senderName } from '../names.ts'

// What the forms that are data, not text, share.

export interface ExportedMessage {
  readonly sender: unknown
  readonly text: string
  readonly date?: string
}

export type Export =
  | { kind: 'chat'; name: string | undefined; lines: Iterable<ChatLine> }
  | { kind: 'several-chats'; chats: number }
  | { kind: 'damaged-export' }

/** Reads one app's JSON. Nothing, if it is another's. */
export type JsonForm = (whole: unknown) => Export | undefined

export const fieldsOf = (value: unknown): Record<string, unknown> => Object(value)

export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

export const asText = (value: unknown): string => (typeof value === 'string' ? value : '')

export function someHave(messages: readonly unknown[], field: string): boolean {
  return messages.some((message) => field in fieldsOf(message))
}

export function quoted(text: string): string {
  return text.replace(/^/gm, '> ')
}

export function exportOf(
  name: unknown,
  messages: readonly unknown[],
  read: (fields: Record<string, unknown>) => ExportedMessage,
): Export {
  function* lines(): Generator<ChatLine, void, undefined> {
    for (const [place, message] of messages.entries()) {
      const { sender, text, date } = read(fieldsOf(message))
      const progress = place / messages.length
      yield { start: { sender: senderName(asText(sender)), stamp: '', date }, text: '', progress }
      for (const line of text.split(/\r\n?|\n/)) yield { text: plainText(line), progress }
    }
  }
  return { kind: 'chat', name: senderName(asText(name)), lines: lines() }
}

/** The UTC date of a time in milliseconds, if it is one. */
export function dateAt(time: unknown): string | undefined {
  return new Date(Number(time)).toJSON()?.slice(0, 10)
}
