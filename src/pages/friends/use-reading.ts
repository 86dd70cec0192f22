import { useLayoutEffect, useState } from 'preact/hooks'
import { MAX_CHAT_FILE_BYTES, MAX_CHAT_PASTE_BYTES } from '../../core/chat/league-results.ts'
import type { Answers, ReadFault } from '../../core/chat/results.ts'
import type { Day } from '../../core/days.ts'
import { exceedsBytes } from '../../core/pasted-grids.ts'
import { text } from '../../text/text.ts'
import { ask } from '../../worker/client.ts'
import type { Found } from '../../worker/friends-jobs.ts'
import { type FileFault, openChatFile } from './chat-file.ts'

export type { Found }

/** To the reader's questions. */
export type GivenAnswers = Omit<Answers, 'today'>

type ReadingFault = FileFault | ReadFault | { kind: 'paste-too-large' | 'not-read' }

export type ChatReading = { kind: 'idle' } | { kind: 'reading'; progress: number } | Found | ReadingFault

async function read(
  source: string | File,
  answers: Answers,
  signal: AbortSignal,
  onProgress: (part: number) => void,
): Promise<ChatReading> {
  if (typeof source === 'string') {
    if (exceedsBytes(source, MAX_CHAT_PASTE_BYTES)) return { kind: 'paste-too-large' }
    return ask('readChat', { source, answers }, null, { signal, onProgress })
  }
  const file = await openChatFile(source)
  if (file.kind !== 'text') return file
  const chat = await ask('readChat', { source: file.text, answers }, null, { signal, onProgress })
  return chat.kind === 'results' ? { ...chat, name: chat.name ?? file.name } : chat
}

/**
 * Reads a text or a file in the worker. A new source, or none, drops the reading of the last. While it is read
 * again with new `answers`, what was `found` before stays, so that the question being answered does not vanish.
 */
export function useReading(
  source: string | File | undefined,
  today: Day,
  answers: GivenAnswers,
): { reading: ChatReading; found: Found | undefined } {
  const [latest, setLatest] = useState<{
    source: string | File
    answers: GivenAnswers
    reading: ChatReading
    found: Found | undefined
  }>()
  useLayoutEffect(() => {
    if (!source) return undefined
    const dropped = new AbortController()
    const show = (reading: ChatReading): void => {
      if (dropped.signal.aborted) return
      const before = reading.kind === 'reading' && latest?.source === source ? latest.found : undefined
      setLatest({ source, answers, reading, found: reading.kind === 'results' ? reading : before })
    }
    const onProgress = (progress: number): void => show({ kind: 'reading', progress })
    // A keyboard that inserts many lines at once, as from its clipboard, fires an event for each. Only the last is read.
    const timer = setTimeout(() =>
      read(source, { ...answers, today }, dropped.signal, onProgress).then(show, () =>
        show({ kind: 'not-read' }),
      ),
    )
    return () => {
      clearTimeout(timer)
      dropped.abort()
    }
  }, [source, answers])
  if (!source) return { reading: { kind: 'idle' }, found: undefined }
  const same = latest?.source === source ? latest : undefined
  return {
    reading: same?.answers === answers ? same.reading : { kind: 'reading', progress: 0 },
    found: same?.found,
  }
}

export function refusalText(fault: ReadingFault): string {
  const words = text.friends.adding.refusals
  switch (fault.kind) {
    case 'paste-too-large':
      return words.pasteTooLarge(MAX_CHAT_PASTE_BYTES / 1e6)
    case 'file-too-large':
      return words.fileTooLarge(MAX_CHAT_FILE_BYTES / 1e6)
    case 'several-chats':
      return words.severalChats(fault.chats)
    case 'unread-export':
      return words.unreadExport(fault.format)
    case 'no-year':
      return words.noYear(fault.cell)
    default:
      return words[fault.kind]
  }
}
