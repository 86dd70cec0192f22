import { signal } from '@preact/signals'
import type { VNode } from 'preact'
import { firstPageShown } from '../ui/Heading.tsx'
import { lazy } from './lazy.tsx'

const FIRST_TURN = 400
const TURN = 150

let turns = 0

/** Runs `start` a moment after the first page is drawn. Callers take turns, so that none holds up a key. */
export function inTurn(start: () => void): void {
  const delay = FIRST_TURN + TURN * turns++
  firstPageShown.then(() => setTimeout(start, delay))
}

/** Like `lazy`, for extras that are not fetched until their turn, and that the game can do without. */
export function afterFirstPage<Props extends object>(
  load: () => Promise<(props: Props) => VNode | null>,
): (props: Props) => VNode | null {
  const Extra = lazy(load, null)
  const isDue = signal(false)
  inTurn(() => {
    isDue.value = true
  })
  return (props) => (isDue.value ? <Extra {...props} /> : null)
}
