import type { PlayedRound } from '../core/played-round.ts'
import { ELSEWHERE, keptGame, keyOfKept, underEveryRule } from './elsewhere.ts'
import type { Store } from './store.ts'

export async function isGameKept(store: Store, round: PlayedRound): Promise<boolean> {
  return Boolean((await store.find(ELSEWHERE, keyOfKept(round)))?.code)
}

export async function removeGame(store: Store, round: PlayedRound): Promise<void> {
  const key = keyOfKept(round)
  store.keep(ELSEWHERE, keptGame(round, false, store.needs.now(), await store.find(ELSEWHERE, key)))
  store.tellEveryTab(key)
}

export async function keepGame(store: Store, round: PlayedRound, editedFrom?: PlayedRound): Promise<void> {
  const key = keyOfKept(round)
  const game = keptGame(round, true, store.needs.now(), await store.find(ELSEWHERE, key))
  let { keptAt } = game
  const replaced = []
  for (const other of (editedFrom ? [round, editedFrom] : [round]).flatMap(underEveryRule)) {
    const found = keyOfKept(other) === key ? undefined : await store.find(ELSEWHERE, keyOfKept(other))
    if (!found?.code) continue
    keptAt = Math.min(keptAt, found.keptAt)
    replaced.push(other)
  }
  // The new one is saved first, so that closing the app halfway loses no game.
  store.keep(ELSEWHERE, { ...game, keptAt })
  for (const other of replaced) await removeGame(store, other)
  store.tellEveryTab(key)
}
