import { useLayoutEffect, useState } from 'preact/hooks'
import { MAX_CHAT_PASTE_BYTES } from '../../core/chat/league-results.ts'
import { exceedsBytes } from '../../core/pasted-grids.ts'
import { ask } from '../../worker/client.ts'
import type { ChatResults } from '../../worker/friends-jobs.ts'
import { type FileFault, openChatFile } from './chat-file.ts'

export type Found = Extract<ChatResults, { kind: 'results' }>

export type ReadingFault = FileFault | Exclude<ChatResults, Found> | { kind: 'paste-too-large' | 'not-read' }

export type Reading = { kind: 'idle' } | { kind: 'reading'; progress: number } | Found | ReadingFault

async function read(
  source: string | File,
  signal: AbortSignal,
  onProgress: (part: number) => void,
): Promise<Reading> {
  if (typeof source === 'string') {
    if (exceedsBytes(source, MAX_CHAT_PASTE_BYTES)) return { kind: 'paste-too-large' }
    return ask('readChat', source, null, { signal, onProgress })
  }
  const file = await openChatFile(source)
  if (file.kind !== 'text') return file
  const chat = await ask('readChat', file.text, null, { signal, onProgress })
  return chat.kind === 'results' ? { ...chat, name: chat.name ?? file.name } : chat
}

/** Reads a text or a file in the worker. A new source, or none, drops the reading of the last. */
export function useReading(source: string | File | undefined): Reading {
  const [latest, setLatest] = useState<{ source: string | File; reading: Reading }>()
  useLayoutEffect(() => {
    if (!source) return undefined
    const dropped = new AbortController()
    const show = (reading: Reading): void => {
      if (!dropped.signal.aborted) setLatest({ source, reading })
    }
    read(source, dropped.signal, (progress) => show({ kind: 'reading', progress })).then(show, () =>
      show({ kind: 'not-read' }),
    )
    return () => dropped.abort()
  }, [source])
  if (!source) return { kind: 'idle' }
  return latest?.source === source ? latest.reading : { kind: 'reading', progress: 0 }
}
