import type { VNode } from 'preact'
import { observable } from '../platform/observable.ts'
import { lazy } from './lazy.tsx'
import { useObservable } from './use-observable.ts'

/** Becomes true a moment after the first page is drawn. Until then, the network is the board's alone. */
export const hasSettled = observable(false)

/** Like `lazy`, for extras that are not fetched until then, and that the game can do without. */
export function afterFirstPage<Props extends object>(
  load: () => Promise<(props: Props) => VNode | null>,
): (props: Props) => VNode | null {
  const Extra = lazy(load, null)
  return (props) => (useObservable(hasSettled) ? <Extra {...props} /> : null)
}
