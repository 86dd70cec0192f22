export const MAX_CHAT_PASTE_BYTES = 5_000_000

/** Of text: the pictures in a zip do not count. */
export const MAX_CHAT_FILE_BYTES = 50_000_000

/** In characters. Sixteen times WhatsApp's longest message. */
export const MAX_LINE_LENGTH = 2 ** 20

/** A real chat of the largest size has under two million. */
export const MAX_LINES = 3_000_000

export type SizeFault = { kind: 'line-too-long' } | { kind: 'too-many-lines' }

export function sizeFaultOf(text: string): SizeFault | undefined {
  const lineBreak = text.includes('\n') ? '\n' : '\r'
  for (let [start, lines] = [0, 1]; start < text.length; lines++) {
    const end = text.indexOf(lineBreak, start) + 1 || text.length + 1
    if (end - start - 1 > MAX_LINE_LENGTH) return { kind: 'line-too-long' }
    if (lines > MAX_LINES) return { kind: 'too-many-lines' }
    start = end
  }
  return undefined
}
