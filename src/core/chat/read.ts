import { readCsvExport } from './forms/csv-export.ts'
import type { Export } from './forms/export.ts'
import { type JsonFault, readJsonExport } from './forms/json.ts'
import { type SizeFault, sizeFaultOf } from './limits.ts'
import { type Finding, MessageReader } from './message.ts'
import { type ChatLine, chatLines } from './messages.ts'

// The one reader of pasted chats. `results.ts` and `../pasted-grids.ts` are two views of what it finds.

export type ChatFault = Exclude<Export, { kind: 'chat' }> | JsonFault | SizeFault

export type Chat =
  | {
      kind: 'chat'
      name: string | undefined
      findings: Finding[]
      /** Everyone who spoke. */
      senders: string[]
      /** The messages' dates, as written, each once. */
      dates: string[]
    }
  | ChatFault

/** How files begin that hold a chat in a form that is not read. */
const UNREAD_FORMATS: Record<string, RegExp> = {
  HTML: /^\s*<(?:!doctype html|html|head|meta|body)\b/i,
  XML: /^\s*<(?:\?xml|smses)\b/i,
  PDF: /^%PDF-/,
  RTF: /^\{\\rtf/,
  SQLite: /^SQLite format/,
}

/** About a millisecond's work. */
const LINES_A_STEP = 500

/** Enough to show whether days or months come first. */
const MAX_DATES = 5000

/** Pauses every few lines, and yields the part that is done, in whole hundredths, each time that it grows. */
export function* readChat(text: string): Generator<number | undefined, Chat, undefined> {
  const format = Object.keys(UNREAD_FORMATS).find((name) => UNREAD_FORMATS[name]?.test(text.slice(0, 200)))
  if (format) return { kind: 'unread-export', format }
  const exported = readJsonExport(text) ?? sizeFaultOf(text) ?? readCsvExport(text)
  if (exported && exported.kind !== 'chat') return exported
  return yield* findIn(exported?.lines ?? chatLines(text), exported?.name)
}

function* findIn(
  lines: Iterable<ChatLine>,
  name: string | undefined,
): Generator<number | undefined, Chat, undefined> {
  const found: Finding[] = []
  const senders = new Set<string | undefined>()
  const dates = new Set<string>()
  let message = new MessageReader(undefined, found)
  let [count, told] = [0, 0]
  for (const { start, text, progress } of lines) {
    if (start) {
      message.end()
      message = new MessageReader(start, found)
      senders.add(start.sender)
      if (start.date && dates.size < MAX_DATES) dates.add(start.date)
    }
    const fault = sizeFaultOf(text)
    if (fault) return fault
    message.read(text)
    if (++count % LINES_A_STEP > 0) continue
    const done = Math.floor(progress * 100) / 100
    yield done > told ? done : undefined
    told = done
  }
  message.end()
  // Only now is it known which labels are names. Outside any message, a quotation is lent to nobody.
  const findings = found.map((finding) => {
    const { label, sender } = finding
    if (label && label !== sender && senders.has(label)) return { ...finding, isQuoted: true }
    return senders.size === 0 ? { ...finding, isQuoted: false } : finding
  })
  const named = [...senders].filter((sender) => sender !== undefined)
  return { kind: 'chat', name, findings, senders: named, dates: [...dates] }
}
