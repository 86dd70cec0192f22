import { promisifyRequest } from 'idb-keyval'
import type { Day } from '../core/days.ts'
import { LANGUAGES, type Language, languagePrefix } from '../core/language/language.ts'
import { MODES, type Mode } from '../core/origin.ts'
import { resultOf } from '../core/result.ts'
import { type Round, statusOf } from '../core/round.ts'
import { ALL_VARIANTS, traitsOf, type Variant, variantIn } from '../core/variant.ts'
import type { Word } from '../core/word.ts'
import { type Contents, contentsOf, sortedOut } from './contents.ts'
import { keyOf, keyOfSlot } from './keys.ts'
import { ROUNDS } from './record.ts'
import type { Store } from './store.ts'

// Reading many records at once. Nothing here rejects or hangs, and all of it includes what is not saved yet.

/** Both ends are included. */
export type Days = Readonly<Record<'from' | 'to', Day>>

export interface RoundList {
  /** In the order of their keys: by date, and for Practice by time. */
  readonly rounds: readonly Round[]
  /** The database could not be read, so `rounds` is what this tab last read or has saved since. */
  readonly failed: boolean
  readonly unreadable: number
  readonly newer: number
}

export const OPEN_TIME_LIMIT = 3000
const BULK_TIME_LIMIT = 60_000
const BATCH = 500

export function startingWith(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`)
}

/**
 * Everything whose key starts with `prefix`, or with any text from there to `lastPrefix`. With `failed`, the
 * database could not be read and this is what the tab last read or has saved since.
 */
export async function loadContents(
  { transact, tryReading, memory, lastReads }: Store,
  prefix = '',
  lastPrefix = prefix,
): Promise<Contents & { failed: boolean }> {
  const end = `${lastPrefix}\uffff`
  // A long history takes its time, but a hung open is noticed early.
  const isOpen = await tryReading(
    () => transact('readonly', (records) => promisifyRequest(records.count(prefix)).then(() => true)),
    OPEN_TIME_LIMIT,
  )
  const parts =
    isOpen &&
    (await tryReading(
      () => transact('readonly', (records) => partsIn(records, IDBKeyRange.bound(prefix, end))),
      BULK_TIME_LIMIT,
    ))
  const remembered = [...memory].filter(([key]) => prefix <= key && key <= end).map(([, held]) => held)
  const range = `${prefix} ${end}`
  const stored = parts ? parts.flatMap(({ held }) => held) : (lastReads.get(range) ?? [])
  // The whole history is read only for a backup, and is too much to hold on to.
  if (parts && prefix) lastReads.set(range, stored)
  const unread = parts ? parts.flatMap((part) => part.unread) : []
  return { ...contentsOf([], remembered.concat(stored)), unread, failed: !parts }
}

/** In batches: the browser fetches the next while this thread checks the last, and typing gets its turns. */
async function partsIn(records: IDBObjectStore, range: IDBKeyRange): Promise<ReturnType<typeof sortedOut>[]> {
  const slots = await promisifyRequest(records.getAllKeys(range, BATCH))
  const rest =
    slots.length === BATCH ? partsIn(records, IDBKeyRange.bound(slots.at(-1), range.upper, true)) : []
  const part = promisifyRequest<unknown[]>(records.getAll(range, BATCH)).then((values) =>
    sortedOut(values.map((value, index) => [String(slots[index]), value])),
  )
  return (await Promise.all([part, rest])).flat()
}

/** A variant with a level has its own rounds, and those of its game that were played at that level. */
export async function listRounds(
  store: Store,
  variant: Variant,
  mode: Mode,
  days?: Days,
): Promise<RoundList> {
  const { level, language } = traitsOf(variant)
  // Days sort as text, which agrees with their numbers while both ends have the same length.
  const sortsAsText =
    days && 0 <= days.from && days.from <= days.to && `${days.from}`.length === `${days.to}`.length
  const { from, to } = sortsAsText ? days : { from: '', to: '' }
  const parts = await Promise.all(
    (level ? [variantIn(language, 'reverse'), variant] : [variant]).map((name) =>
      loadContents(store, `${name}/${mode}/${from}`, `${name}/${mode}/${to}`),
    ),
  )
  const dayOf = ({ origin }: Round): number => ('day' in origin ? origin.day : 0)
  const isWanted = (round: Round): boolean =>
    (!level || round.rule === level) && (!days || (days.from <= dayOf(round) && dayOf(round) <= days.to))
  const unread = parts.flatMap((part) => part.unread)
  const newer = unread.filter(([slot, value]) => ROUNDS.read(value, slot) === 'newer').length
  return {
    rounds: parts.flatMap(({ rounds }) => rounds.filter(isWanted)).sort((a, b) => dayOf(a) - dayOf(b)),
    failed: parts.some(({ failed }) => failed),
    unreadable: unread.length - newer,
    newer,
  }
}

/** The key of the `count`th Practice round from the end, if the database has that many. */
function practiceKeyFromEnd(store: Store, prefix: string, count: number): Promise<string | null | undefined> {
  return store.tryReading(() =>
    store.transact('readonly', async (records) => {
      const request = records.openKeyCursor(startingWith(prefix), 'prev')
      let cursor = await promisifyRequest(request)
      if (cursor && count > 1) {
        cursor.advance(count - 1)
        cursor = await promisifyRequest(request)
      }
      return cursor && keyOfSlot(String(cursor.key))
    }),
  )
}

/** The newest Practice round, finished or not. */
export async function latestPractice(store: Store, variant: Variant): Promise<Round | undefined> {
  const prefix = keyOf(variant, { mode: 'practice', id: '' })
  const stored = await practiceKeyFromEnd(store, prefix, 1)
  if (stored) await store.find(ROUNDS, stored)
  const keys = [...store.memory.keys()].filter((key) => key.startsWith(prefix)).sort()
  return store.memory.get(keys.at(-1) ?? '')?.item as Round | undefined
}

export async function recentAnswers(store: Store, variant: Variant, count: number): Promise<Word[]> {
  const prefix = keyOf(variant, { mode: 'practice', id: '' })
  const first = await practiceKeyFromEnd(store, prefix, count)
  const { rounds } = await loadContents(store, first ?? prefix, prefix)
  return rounds.slice(-count).flatMap((round) => resultOf(round).answers)
}

/**
 * The variants that have a round in any of `modes`, or undefined if the database could not be read. Most have none,
 * and every read opens a connection of its own, so this asks about them all in one.
 */
async function playedVariants(store: Store, modes: readonly Mode[]): Promise<Variant[] | undefined> {
  const wanted = ALL_VARIANTS.flatMap((variant) =>
    modes.map((mode) => ({ variant, prefix: `${variant}/${mode}/` })),
  )
  const firstKeys = await store.tryReading(
    () =>
      store.transact('readonly', (records) =>
        Promise.all(wanted.map(({ prefix }) => promisifyRequest(records.getKey(startingWith(prefix))))),
      ),
    OPEN_TIME_LIMIT,
  )
  const unsaved = [...store.memory.keys()]
  const played = wanted.filter(
    ({ prefix }, place) => firstKeys?.[place] || unsaved.some((key) => key.startsWith(prefix)),
  )
  return firstKeys && [...new Set(played.map(({ variant }) => variant))]
}

export async function loadDailies(store: Store): Promise<Round[]> {
  const variants = (await playedVariants(store, ['daily'])) ?? ALL_VARIANTS
  const parts = await Promise.all(variants.map((variant) => loadContents(store, `${variant}/daily/`)))
  return parts.flatMap(({ rounds }) => rounds)
}

export async function loadGuessGames(
  store: Store,
): Promise<Pick<Contents, 'rounds' | 'elsewhere'> & { failed: boolean }> {
  const parts = await Promise.all(
    LANGUAGES.map((language) => loadContents(store, `${languagePrefix(language)}guess`)),
  )
  return {
    rounds: parts.flatMap(({ rounds }) => rounds),
    elsewhere: parts.flatMap(({ elsewhere }) => elsewhere),
    failed: parts.some(({ failed }) => failed),
  }
}

/** It reads no round, however many were played. */
export async function playedLanguages(store: Store): Promise<Language[]> {
  const played = (await playedVariants(store, MODES)) ?? []
  return [...new Set(played.map((variant) => traitsOf(variant).language))]
}

export async function loadUnfinished(store: Store): Promise<Round[]> {
  const variants = (await playedVariants(store, ['archive', 'custom', 'practice'])) ?? ALL_VARIANTS
  const parts = await Promise.all(
    variants.flatMap((variant) => [
      // The keys of these two modes adjoin.
      loadContents(store, `${variant}/archive/`, `${variant}/custom/`).then(({ rounds }) => rounds),
      traitsOf(variant).level ? [] : latestPractice(store, variant).then((round) => (round ? [round] : [])),
    ]),
  )
  return parts.flat().filter((round) => statusOf(round) === 'playing')
}
