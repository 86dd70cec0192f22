import type { Time } from '../core/days.ts'
import type { Origin } from '../core/origin.ts'
import type { Random } from '../core/random.ts'
import type { Round } from '../core/round.ts'
import { ALL_VARIANTS, storedVariant, type Variant, variantOf } from '../core/variant.ts'

// A record's key says what it is, and its slot where it lies. The two differ only when the key's own slot
// holds something that cannot be read, which is never written over.

/** Added to a slot to name the next. It sorts before every character of a name, so a key's slots adjoin. */
export const NEXT_SLOT = '+'

export function keyOfSlot(slot: string): string {
  let end = slot.length
  while (slot[end - 1] === NEXT_SLOT) end--
  return slot.slice(0, end)
}

/** The first slot of `key` that is not `taken`. */
export function freeSlot(key: string, taken: ReadonlySet<string>): string {
  return taken.has(key) ? freeSlot(key + NEXT_SLOT, taken) : key
}

export function keyOf(variant: Variant, origin: Origin): string {
  const name = 'day' in origin ? origin.day : 'id' in origin ? origin.id : origin.code
  return `${storedVariant(variant, origin)}/${origin.mode}/${name}`
}

export function keyOfRound(round: Round): string {
  return keyOf(variantOf(round), round.origin)
}

/** The inverse of `keyOf`. */
export function parseKey(key: string): { variant: Variant; origin: Origin } | undefined {
  const [, variantName, mode, name = ''] = /^([\w-]+)\/(\w+)\/([\w-]+)$/.exec(key) ?? []
  const variant = ALL_VARIANTS.find((known) => known === variantName)
  const origin = originOf(mode, name)
  return variant && origin && keyOf(variant, origin) === key ? { variant, origin } : undefined
}

function originOf(mode: string | undefined, name: string): Origin | undefined {
  if (mode === 'practice') return { mode, id: name }
  if (mode === 'custom') return { mode, code: name }
  const isDated = (mode === 'daily' || mode === 'archive') && /^-?\d{1,7}$/.test(name)
  return isDated ? { mode, day: Number(name) } : undefined
}

const TIME_DIGITS = 9

/** Ids sort by time. Given the `latest` Practice round, the id sorts after it even if the clock went back. */
export function newPracticeId(now: Time, random: Random, latest?: Origin): string {
  const digits = (number: number, length: number): string =>
    Math.floor(number).toString(36).padStart(length, '0')
  const after = latest?.mode === 'practice' ? Number.parseInt(latest.id.slice(0, TIME_DIGITS), 36) + 1 : 0
  return digits(Math.max(now, after || 0), TIME_DIGITS) + digits(random() * 36 ** 4, 4)
}
