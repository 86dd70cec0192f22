import { type Finding, MessageReader } from './message.ts'
import { type ChatLine, chatLines } from './messages.ts'
import { readTelegram, type TelegramExport } from './telegram.ts'

// The one reader of pasted text. `league-results.ts` and `../pasted-grids.ts` are two views of what it finds.

export type Chat =
  { kind: 'chat'; name: string | undefined; findings: Finding[] } | Exclude<TelegramExport, { kind: 'chat' }>

/** About a millisecond's work. */
const LINES_A_STEP = 500

/** Pauses every few lines, and yields the part that is done, in whole hundredths, each time that it grows. */
export function* readChat(text: string): Generator<number | undefined, Chat, undefined> {
  const telegram = readTelegram(text)
  if (telegram && telegram.kind !== 'chat') return telegram
  const findings = yield* findIn(telegram?.lines ?? chatLines(text))
  return { kind: 'chat', name: telegram?.name, findings }
}

function* findIn(lines: Iterable<ChatLine>): Generator<number | undefined, Finding[], undefined> {
  const findings: Finding[] = []
  const senders = new Set<string | undefined>()
  let message = new MessageReader(undefined, findings)
  let [count, told] = [0, 0]
  for (const { start, text, progress } of lines) {
    if (start) {
      message.end()
      message = new MessageReader(start, findings)
      senders.add(start.sender)
    }
    message.read(text)
    if (++count % LINES_A_STEP > 0) continue
    const done = Math.floor(progress * 100) / 100
    yield done > told ? done : undefined
    told = done
  }
  message.end()
  // Only now is it known which labels are names. Outside any message, a quotation is lent to nobody.
  return findings.map((finding) => {
    const { label, sender } = finding
    if (label && label !== sender && senders.has(label)) return { ...finding, isQuoted: true }
    return senders.size === 0 ? { ...finding, isQuoted: false } : finding
  })
}
