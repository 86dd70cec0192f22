import type { Mode, Origin } from '../core/origin.ts'
import type { Round } from '../core/round.ts'
import type { Variant } from '../core/variant.ts'
import type { Word } from '../core/word.ts'
import { keyOf } from './keys.ts'
import type { Days, RoundList } from './lists.ts'
import { ROUNDS } from './record.ts'
import { type Needs, openStore, type Store } from './store.ts'

/**
 * The front door. What a board does not need before it appears stays out of the first load, as functions
 * that take this: lists.ts reads, changes.ts erases, and backup/ imports and exports.
 */
export interface History extends Store {
  /** Never rejects or hangs: when the database does, this answers from memory. */
  load(variant: Variant, origin: Origin): Promise<Round | undefined>
  list(variant: Variant, mode: Mode, days?: Days): Promise<RoundList>
  /** The newest Practice round, finished or not. */
  latestPractice(variant: Variant): Promise<Round | undefined>
  /** The answers of the last `count` Practice rounds. It reads no others, however many were played. */
  recentAnswers(variant: Variant, count: number): Promise<Word[]>
  /** Returns at once, and keeps trying until the round is saved. A round without a move is not kept. */
  save(round: Round): void
}

export function openHistory(needs: Needs): History {
  const store = openStore(needs)
  resumeSaving(store)
  return {
    ...store,
    load: (variant, origin) => store.find(ROUNDS, keyOf(variant, origin)),
    list: async (...wanted) => (await import('./lists.ts')).listRounds(store, ...wanted),
    latestPractice: async (variant) => (await import('./lists.ts')).latestPractice(store, variant),
    recentAnswers: async (...wanted) => (await import('./lists.ts')).recentAnswers(store, ...wanted),
    save(round) {
      if (round.moves.length > 0) store.keep(ROUNDS, round)
    },
  }
}

/** Saves what a closed tab left in the journal: rounds at once, since a board may be about to ask for one. */
function resumeSaving(store: Store): void {
  for (const [key, value] of store.noted()) {
    const round = ROUNDS.read(value, key)
    if (typeof round !== 'string') store.keep(ROUNDS, round)
    else
      import('./contents.ts').then(
        ({ sortedOut }) => sortedOut([[key, value]]).held.map(({ kind, item }) => store.keep(kind, item)),
        // The note stays for the next start.
        () => {},
      )
  }
}
