import type { BackupFault } from './file.ts'
import { type Limits, limitsFor, sizeExcess } from './limits.ts'

// The backup code: the file, gzipped, as text that survives chats and mail. docs/formats.md specifies it.

const VERSION = 1
const HEAD = /fivefold-(\d{1,3})-(?:(\d{1,9})-)?/i

/** Small, so that unpacking can be stopped long before a few packed bytes fill the memory. */
const SLICE = 8192

export async function backupCode(fileText: string): Promise<string> {
  const packed = new Blob([fileText]).stream().pipeThrough(new CompressionStream('gzip'))
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer())
  let binary = ''
  for (let start = 0; start < bytes.length; start += SLICE) {
    binary += String.fromCharCode(...bytes.subarray(start, start + SLICE))
  }
  const body = btoa(binary).replace(/=+$/, '')
  return `fivefold-${VERSION}-${body.length}-${body}`
}

/** Wrapping, quoting and fencing add only characters that a code never has. */
function bareText(text: string): string {
  return text.replace(/[\u2010-\u2015]/g, '-').replace(/[^A-Za-z0-9+/-]+/g, '')
}

export function holdsBackupCode(text: string): boolean {
  const [, , length] = HEAD.exec(bareText(text)) ?? []
  return length !== undefined
}

export type Unpacked = { kind: 'unpacked'; file: Blob }

/** The file in the code that `text` holds, or undefined if it holds none. */
export async function openBackupCode(text: string): Promise<Unpacked | BackupFault | undefined> {
  const bare = bareText(text)
  const [head, version, length] = HEAD.exec(bare) ?? []
  if (!head) return undefined
  if (Number(version) > VERSION) return { kind: 'newer' }
  if (!length)
    return /-\d*$/.test(bare) ? { kind: 'cut-code', found: 0, expected: undefined } : { kind: 'damaged-code' }
  const expected = Number(length)
  const start = bare.indexOf(head) + head.length
  const body = bare.slice(start).replaceAll('-', '').slice(0, expected)
  if (body.length < expected) return { kind: 'cut-code', found: body.length, expected }
  try {
    const binary = atob(body)
    const bytes = new Uint8Array(binary.length)
    for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index)
    return await unpack(bytes)
  } catch {
    return { kind: 'damaged-code' }
  }
}

/** Rejects if the bytes are not whole gzip, whose checksum guards the code. */
export async function unpack(packed: Uint8Array): Promise<Unpacked | BackupFault> {
  let start = 0
  const slices = new ReadableStream<BufferSource>({
    pull(stream) {
      if (start < packed.length) stream.enqueue(packed.slice(start, start + SLICE))
      else stream.close()
      start += SLICE
    },
  })
  const reader = slices.pipeThrough(new DecompressionStream('gzip')).getReader()
  const parts: BlobPart[] = []
  let size = 0
  let limits: Limits | undefined
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length
    limits ??= limitsFor(new TextDecoder().decode(part.value))
    const excess = sizeExcess(size, limits)
    if (excess) {
      await reader.cancel()
      return excess
    }
    parts.push(part.value)
  }
  return { kind: 'unpacked', file: new Blob(parts) }
}
