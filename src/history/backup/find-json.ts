import { type Excess, excessIn } from './limits.ts'

// Undoes what editors, mail programs and chats do to a text that people keep.

/** Unlike `Blob.text`, a FileReader honours a byte-order mark. */
export function textOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    reader.onerror = () => reject(reader.error)
    reader.readAsText(blob)
  })
}

/** The JSON in `text`, which may be quoted in a mail, fenced in a chat, or have words around it. */
export function findJson(text: string): { json?: unknown; excess?: Excess | undefined } {
  let excess: Excess | undefined
  for (const read of [() => text, () => objectIn(unquoted(text)), () => objectIn(uncurled(text))]) {
    const reading = read() ?? ''
    const found = excessIn(reading)
    excess ??= found
    try {
      if (!found) return { json: JSON.parse(reading) }
    } catch {
      // On to a more forgiving reading.
    }
  }
  return { excess }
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
  for (let index = start; start >= 0 && index < text.length; index++) {
    const character = text[index]
    if (character === '"') isInString = !isInString
    else if (isInString) index += character === '\\' ? 1 : 0
    else if (character === '{') depth++
    else if (character === '}' && --depth === 0) return text.slice(start, index + 1)
  }
  return undefined
}
