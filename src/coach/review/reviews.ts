import { type ReadonlySignal, signal } from '@preact/signals'
import { useMemo } from 'preact/hooks'
import { type PlayedRound, playedCode } from '../../core/played-round.ts'
import { packOf } from '../../core/word-pack.ts'
import { ask } from '../../worker/client.ts'
import type { Review } from '../../worker/guess-jobs.ts'

export type Reviewing =
  | { readonly stage: 'starting' | 'failed'; readonly review?: undefined }
  | { readonly stage: 'first' | 'final'; readonly review: Review }

/** A result card, the rows beside its board and the full review all show one round; a drill compares two. */
const MOST_KEPT = 3

const recent = new Map<string, { state: ReadonlySignal<Reviewing>; dropped: AbortController }>()

function reviewOf(round: PlayedRound): ReadonlySignal<Reviewing> {
  const code = playedCode(round)
  const known = recent.get(code)
  recent.delete(code)
  const reviewing = known && known.state.peek().stage !== 'failed' ? known : start(round)
  recent.set(code, reviewing)
  for (const [old, { dropped }] of [...recent].slice(0, -MOST_KEPT)) {
    dropped.abort()
    recent.delete(old)
  }
  return reviewing.state
}

function start(round: PlayedRound): { state: ReadonlySignal<Reviewing>; dropped: AbortController } {
  const state = signal<Reviewing>({ stage: 'starting' })
  const dropped = new AbortController()
  const onProgress = (review: Review): void => {
    state.value = { stage: 'first', review }
  }
  ask('coachRound', round, packOf(round), { signal: dropped.signal, onProgress }).then(
    (review) => {
      state.value = { stage: 'final', review }
    },
    () => {
      state.value = { stage: 'failed' }
    },
  )
  return { state, dropped }
}

/** The round's review as it stands. However many parts of a page ask, the worker is asked once. */
export function useReview(round: PlayedRound): Reviewing {
  return useMemo(() => reviewOf(round), [playedCode(round)]).value
}
