import type { GuessPuzzle } from './guess-round.ts'
import { type CodeFault, type OpenedCode, openCode, sealCode } from './link-code.ts'
import { isWord, isWordOfLength, LENGTHS, WORD_LENGTH } from './word.ts'

export const MAX_MESSAGE_LENGTH = 140

/** What a maker may write beside the word, with the most characters of each. */
export const TEXT_LIMITS = { message: MAX_MESSAGE_LENGTH, clue: 80, maker: 30 } as const

export type MakerText = keyof typeof TEXT_LIMITS

/** In the order of a version 2 payload, where they follow the answer. */
const TEXTS: readonly MakerText[] = ['clue', 'maker', 'message']

/** UTF-8 never uses this byte, so no text can be taken for two. */
const SEPARATOR = 0xff

/** In code points, so that an emoji does not count twice. */
export function messageLength(message: string): number {
  return [...message].length
}

function overlongText(puzzle: GuessPuzzle): MakerText | undefined {
  return TEXTS.find((text) => messageLength(puzzle[text] ?? '') > TEXT_LIMITS[text])
}

/** Of version 1 whenever that can hold the puzzle, so that every release opens it. */
export function guessCode(puzzle: GuessPuzzle): string {
  const overlong = overlongText(puzzle)
  if (overlong) throw new RangeError(`The ${overlong} can have at most ${TEXT_LIMITS[overlong]} characters.`)
  const { answer, message, clue, maker } = puzzle
  const encoder = new TextEncoder()
  if (answer.length === WORD_LENGTH && !clue && !maker)
    return sealCode('guess', encoder.encode(answer + message))

  const fields = [answer, ...TEXTS.map((text) => puzzle[text] ?? '')]
  while (fields.at(-1) === '') fields.pop()
  const bytes = fields.flatMap((field) => [SEPARATOR, ...encoder.encode(field)]).slice(1)
  return sealCode('guess', Uint8Array.from(bytes), 2)
}

export function readGuessCode(
  text: string,
): { kind: 'puzzle'; code: string; puzzle: GuessPuzzle } | CodeFault {
  const opened = openCode('guess', text)
  if (opened.kind !== 'opened') return opened
  const puzzle = opened.version === 1 ? readVersion1(opened) : readVersion2(opened)
  return puzzle ? { kind: 'puzzle', code: opened.code, puzzle } : { kind: 'damaged-code' }
}

function readVersion1({ payload }: OpenedCode): GuessPuzzle | undefined {
  const content = new TextDecoder().decode(payload)
  const answer = content.slice(0, WORD_LENGTH)
  const message = content.slice(WORD_LENGTH)
  return isWord(answer) && !overlongText({ answer, message }) ? { answer, message } : undefined
}

function readVersion2({ code, payload }: OpenedCode): GuessPuzzle | undefined {
  const [answer, clue, maker, message = ''] = fieldsOf(payload)
  const length = LENGTHS.find((known) => known === answer?.length)
  if (!length || !isWordOfLength(answer, length)) return undefined
  const puzzle = { answer, message, ...(clue ? { clue } : {}), ...(maker ? { maker } : {}) }
  // A round is kept under its code, so a puzzle must have only one.
  return !overlongText(puzzle) && guessCode(puzzle) === code ? puzzle : undefined
}

function fieldsOf(payload: Uint8Array): string[] {
  const fields: number[][] = [[]]
  for (const byte of payload) {
    if (byte === SEPARATOR) fields.push([])
    else fields.at(-1)?.push(byte)
  }
  // Left to itself, a decoder drops a byte-order mark that starts a text.
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true })
  return fields.map((bytes) => decoder.decode(Uint8Array.from(bytes)))
}
