// What surrounds a table's number in its link; docs/formats.md specifies it.

/** No punctuation, which chat apps cut off or read as emphasis. */
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'
const BASE = BigInt(DIGITS.length)
const PREFIX = 't1'
const LENGTH_DIGITS = 4
const CHECK_DIGITS = 6
const HEAD_LENGTH = PREFIX.length + LENGTH_DIGITS + CHECK_DIGITS
/** Far more than a week of the largest chat takes. */
const MAX_BODY_LENGTH = 30_000

export type TableFault = { kind: 'cut' | 'changed' | 'newer' }

function digitsOf(number: bigint, width = 0): string {
  let digits = ''
  for (let rest = number; rest > 0n; rest /= BASE) digits = DIGITS[Number(rest % BASE)] + digits
  return digits.padStart(width, '0')
}

const numberOf = (digits: string): bigint =>
  [...digits].reduce((number, digit) => number * BASE + BigInt(DIGITS.indexOf(digit)), 0n)

/** 32-bit FNV-1a of the text in UTF-8. */
export function hashOf(text: string): number {
  return (
    new TextEncoder().encode(text).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>>
    0
  )
}

const checkOf = (prefix: string, body: string): string =>
  digitsOf(BigInt(hashOf(prefix + body)), CHECK_DIGITS)

/** The length is written times this prime, so that a changed digit of it is not taken for a cut. */
const LENGTH_FACTOR = 67

export function fitsIn(characters: number, number: bigint): boolean {
  return characters > HEAD_LENGTH && number < BASE ** BigInt(characters - HEAD_LENGTH)
}

export function seal(number: bigint, prefix = PREFIX): string {
  const body = digitsOf(number)
  return prefix + digitsOf(BigInt(body.length * LENGTH_FACTOR), LENGTH_DIGITS) + checkOf(prefix, body) + body
}

/** Whatever trails the code is ignored. Every version has this head, so a changed version is not taken for a newer. */
export function unseal(text: string): bigint | TableFault {
  const code = /^[0-9A-Za-z]*/.exec(text)?.[0] ?? ''
  if (code.length < HEAD_LENGTH) return { kind: 'cut' }
  const prefix = code.slice(0, PREFIX.length)
  const length = Number(numberOf(code.slice(PREFIX.length, PREFIX.length + LENGTH_DIGITS))) / LENGTH_FACTOR
  if (!Number.isInteger(length) || length > MAX_BODY_LENGTH) return { kind: 'changed' }
  const body = code.slice(HEAD_LENGTH, HEAD_LENGTH + length)
  if (body.length < length) return { kind: 'cut' }
  if (code.slice(HEAD_LENGTH - CHECK_DIGITS, HEAD_LENGTH) !== checkOf(prefix, body))
    return { kind: 'changed' }
  return prefix === PREFIX ? numberOf(body) : { kind: 'newer' }
}
