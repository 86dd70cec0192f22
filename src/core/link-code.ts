import type { Game } from './origin.ts'
import { seededRandom } from './random.ts'

// The envelope that both games' link codes share; docs/formats.md specifies it.

/** The newest version that this release can open. Boards has no links. */
const NEWEST_VERSION: Record<Game, number> = { guess: 3, reverse: 2, boards: 0 }
/** Boards has no Custom puzzles. */
const CODED_GAMES: readonly Game[] = ['guess', 'reverse']
const CHECK_BYTES = 3
/** No punctuation, which chat apps cut off or read as emphasis. */
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'
const BASE = BigInt(DIGITS.length)
/** The fullest Guess puzzle, written all in emoji, takes 1,364 in English. */
const MAX_CODE_LENGTH = 1400

export type CodeFault =
  | { kind: 'not-a-code' }
  | { kind: 'newer-code' }
  | { kind: 'damaged-code' }
  | { kind: 'other-game'; game: Game }

/** `code` is the text without what trailed it, and so the same for every copy of a link. */
export type OpenedCode = { kind: 'opened'; code: string; version: number; payload: Uint8Array }

export function sealCode(game: Game, payload: Uint8Array, version = 1): string {
  const prefix = `${game[0]}${version}`
  const check = checkOf(prefix, payload)
  // The leading 1 keeps leading zero bytes.
  let number = 1n
  for (const byte of masked(payload, check)) number = (number << 8n) | BigInt(byte)
  number = (number << BigInt(8 * CHECK_BYTES)) | BigInt(check)
  let body = ''
  for (; number > 0n; number /= BASE) body = DIGITS[Number(number % BASE)] + body
  return prefix + body
}

export function gameOfCode(code: string): Game | undefined {
  return /^.[1-9]/.test(code) ? CODED_GAMES.find((game) => game[0] === code[0]) : undefined
}

export function openCode(game: Game, text: string): OpenedCode | CodeFault {
  const code = /^[0-9A-Za-z]*/.exec(text)?.[0] ?? ''
  const owner = gameOfCode(code)
  if (!owner) return { kind: 'not-a-code' }
  if (owner !== game) return { kind: 'other-game', game: owner }
  const version = Number(code[1])
  if (version > NEWEST_VERSION[game]) return { kind: 'newer-code' }
  if (code.length > MAX_CODE_LENGTH) return { kind: 'damaged-code' }

  let number = 0n
  for (const digit of code.slice(2)) number = number * BASE + BigInt(DIGITS.indexOf(digit))
  const check = Number(BigInt.asUintN(8 * CHECK_BYTES, number))
  const bytes: number[] = []
  for (number >>= BigInt(8 * CHECK_BYTES); number > 1n; number >>= 8n) bytes.unshift(Number(number & 255n))
  const payload = masked(Uint8Array.from(bytes), check)
  return sealCode(game, payload, version) === code
    ? { kind: 'opened', code, version, payload }
    : { kind: 'damaged-code' }
}

/** UTF-8 never uses this byte, so no text can be taken for two. */
const SEPARATOR = 0xff

export function joinFields(fields: readonly (string | readonly number[])[]): Uint8Array {
  const bytesOf = (field: string | readonly number[]): Iterable<number> =>
    typeof field === 'string' ? new TextEncoder().encode(field) : field
  return Uint8Array.from(fields.flatMap((field) => [SEPARATOR, ...bytesOf(field)]).slice(1))
}

export function splitFields(payload: Uint8Array): number[][] {
  const fields: number[][] = [[]]
  for (const byte of payload) {
    if (byte === SEPARATOR) fields.push([])
    else fields.at(-1)?.push(byte)
  }
  return fields
}

export function textOfField(bytes: readonly number[]): string {
  // Left to itself, a decoder drops a byte-order mark that starts a text.
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(Uint8Array.from(bytes))
}

/** The top bytes of 32-bit FNV-1a. */
function checkOf(prefix: string, payload: Uint8Array): number {
  let hash = 0x811c9dc5
  for (const byte of [...new TextEncoder().encode(prefix), ...payload])
    hash = Math.imul(hash ^ byte, 0x01000193)
  return hash >>> (32 - 8 * CHECK_BYTES)
}

/** Keeps the word from a glance at the link; it is no secret from a program. Masking twice undoes it. */
function masked(bytes: Uint8Array, check: number): Uint8Array {
  const random = seededRandom(check)
  return bytes.map((byte) => byte ^ Math.floor(random() * 256))
}
