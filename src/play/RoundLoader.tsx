import { type ComponentType, h, type VNode } from 'preact'
import type { Game } from '../core/origin.ts'
import { keyOf } from '../history/keys.ts'
import type { PuzzleSource, Wanted } from './find-round.ts'
import { Loading, Problem } from './Problem.tsx'
import { type Play, useRound } from './use-round.ts'

interface Props<G extends Game> {
  readonly source: PuzzleSource<G>
  readonly wanted: Wanted
  readonly screen: ComponentType<Play<G>>
}

/** Shows a game's one play screen once its round is known, and starts it afresh for each other round. */
export function RoundLoader<G extends Game>({ source, wanted, screen }: Props<G>): VNode {
  const { found, erasures, ...actions } = useRound(source, wanted)
  if (!found) return <Loading />
  if (found.kind === 'problem') return <Problem title={found.title} detail={found.detail} />
  const { round } = found
  return h(screen, { key: `${keyOf(source.game, round.origin)} ${erasures}`, round, ...actions }) as VNode
}
