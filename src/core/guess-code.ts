import type { GuessPuzzle } from './guess-round.ts'
import { type CodeFault, openCode, sealCode } from './link-code.ts'
import { isWord, WORD_LENGTH } from './word.ts'

export const MAX_MESSAGE_LENGTH = 140

/** In code points, so that an emoji does not count twice. */
export function messageLength(message: string): number {
  return [...message].length
}

export function guessCode({ answer, message }: GuessPuzzle): string {
  if (messageLength(message) > MAX_MESSAGE_LENGTH) {
    throw new RangeError(`A message can have at most ${MAX_MESSAGE_LENGTH} characters.`)
  }
  return sealCode('guess', new TextEncoder().encode(answer + message))
}

export function readGuessCode(
  text: string,
): { kind: 'puzzle'; code: string; puzzle: GuessPuzzle } | CodeFault {
  const opened = openCode('guess', text)
  if (opened.kind !== 'opened') return opened
  const content = new TextDecoder().decode(opened.payload)
  const answer = content.slice(0, WORD_LENGTH)
  const message = content.slice(WORD_LENGTH)
  if (!isWord(answer) || messageLength(message) > MAX_MESSAGE_LENGTH) return { kind: 'damaged-code' }
  return { kind: 'puzzle', code: opened.code, puzzle: { answer, message } }
}
