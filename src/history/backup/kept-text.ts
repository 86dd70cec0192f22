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

/** The JSON in `text`, which may be quoted in a mail, fenced in a chat, or have words around it. */
export function findJson(text: string): unknown {
  const readings = [() => text, () => objectIn(unquoted(text)), () => objectIn(uncurled(text))]
  for (const reading of readings) {
    try {
      return JSON.parse(reading() ?? '')
    } catch {
      // On to a more forgiving reading.
    }
  }
  return undefined
}

/** Whether the JSON object that starts in `text` never ends. */
export function isCutShort(text: string): boolean {
  return objectIn(unquoted(text)) === undefined && objectIn(uncurled(text)) === undefined
}

/** A mail program marks each quoted line, and breaks long ones wherever it likes. */
function unquoted(text: string): string {
  return text.replace(/[\r\n][>|\s]*/g, '').replace(/\u00a0/g, ' ')
}

/** A word processor curls quotation marks. */
function uncurled(text: string): string {
  return unquoted(text).replace(/[“”„]/g, '"')
}

/** From the first brace that opens an object to the one that closes it. */
function objectIn(text: string): string | undefined {
  const start = text.search(/\{\s*"/)
  let depth = 0
  let isInString = false
  for (let place = start; start >= 0 && place < text.length; place++) {
    const character = text[place]
    if (character === '"') isInString = !isInString
    else if (isInString) place += character === '\\' ? 1 : 0
    else if (character === '{') depth++
    else if (character === '}' && --depth === 0) return text.slice(start, place + 1)
  }
  return undefined
}
