// Undoes what editors, mail programs and chats do to a text that people keep.

/** UTF-8 or UTF-16, with or without a byte-order mark. Failing those, Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder('utf-16le').decode(bytes)
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder('utf-16be').decode(bytes)
  try {
    // Streaming lets a file that was cut inside a character be reported as cut.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true })
  } catch {
    return new TextDecoder('windows-1252').decode(bytes)
  }
}

/** The JSON object in `text`, which may be quoted in a mail, fenced in a chat, or have words around it. */
export function findJson(text: string): unknown {
  const braced = text.slice(Math.max(text.indexOf('{'), 0), text.lastIndexOf('}') + 1)
  // A mail program marks each quoted line, and breaks long ones wherever it likes.
  const unquoted = (): string => braced.replace(/[\r\n][>|\s]*/g, '').replace(/\u00a0/g, ' ')
  const uncurled = (): string => unquoted().replace(/[“”„]/g, '"')
  const readings = [() => text, () => braced, unquoted, uncurled]
  for (const reading of readings) {
    try {
      return JSON.parse(reading())
    } catch {
      // On to a more forgiving reading.
    }
  }
  return undefined
}
