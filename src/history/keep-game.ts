import { type PlayedRound, type PlayedWordle, readPlayedCode } from '../core/played-round.ts'
import { ELSEWHERE, type KeptGame, keptGame, keyOfKept, underEveryRule } from './elsewhere.ts'
import { loadContents } from './lists.ts'
import type { Store } from './store.ts'

/** A game, and what is stored of it. With nothing, it is not kept. */
type Change = [round: PlayedRound, kept: { wordle?: number | undefined; keptAt?: number } | undefined]

async function findKept(store: Store, round: PlayedRound): Promise<KeptGame | undefined> {
  const found = await store.find(ELSEWHERE, keyOfKept(round))
  return found?.code ? found : undefined
}

async function make(store: Store, changes: readonly Change[]): Promise<void> {
  // What is kept is saved first, so that closing the app halfway loses no game.
  for (const [round, kept] of changes.toSorted(([, a], [, b]) => Number(!a) - Number(!b))) {
    const known = await store.find(ELSEWHERE, keyOfKept(round))
    const game = keptGame(round, !!kept, store.needs.now(), known, kept?.wordle)
    store.keep(ELSEWHERE, { ...game, keptAt: Math.min(game.keptAt, kept?.keptAt ?? Infinity) })
  }
  for (const [round] of changes) store.tellEveryTab(keyOfKept(round))
}

export async function isGameKept(store: Store, round: PlayedRound): Promise<boolean> {
  return Boolean(await findKept(store, round))
}

export async function keptWordles(store: Store): Promise<PlayedWordle[]> {
  const { elsewhere } = await loadContents(store, ELSEWHERE.prefix)
  return elsewhere
    .toSorted((a, b) => b.changedAt - a.changedAt)
    .flatMap(({ code, wordle: number }) => {
      const round = number !== undefined && readPlayedCode(code)
      return round ? { number, round } : []
    })
}

export function removeGame(store: Store, round: PlayedRound): Promise<void> {
  return make(store, [[round, undefined]])
}

export async function keepGame(
  store: Store,
  round: PlayedRound,
  editedFrom?: PlayedRound,
  given?: number | 'none',
): Promise<() => Promise<void>> {
  const changes = new Map<string, Change>()
  const rivals = typeof given === 'number' ? await keptWordles(store) : []
  for (const rival of rivals)
    if (rival.number === given) changes.set(keyOfKept(rival.round), [rival.round, {}])

  let [keptAt, wordle] = [Infinity, given]
  for (const other of (editedFrom ? [round, editedFrom] : [round]).flatMap(underEveryRule)) {
    const found = await findKept(store, other)
    if (!found) continue
    keptAt = Math.min(keptAt, found.keptAt)
    wordle ??= found.wordle
    changes.set(keyOfKept(other), [other, undefined])
  }
  changes.set(keyOfKept(round), [round, { keptAt, wordle: wordle === 'none' ? undefined : wordle }])

  const before = await Promise.all(
    [...changes.values()].map(
      async ([changed]): Promise<Change> => [changed, await findKept(store, changed)],
    ),
  )
  await make(store, [...changes.values()])
  return () => make(store, before)
}
