import { signal } from '@preact/signals'
import type { ComponentType, VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { reloadForMissingChunk } from '../platform/missing-chunk.ts'
import { firstPageShown } from '../ui/Heading.tsx'

export const NOT_DOWNLOADED = 'This part of Fivefold is not on your device yet. Go online, and reload.'

export interface Lazy<Props> {
  (props: Props): VNode | null
  /** Fetches it ahead of need. */
  preload(): Promise<void>
}

/** A component that is not in the first load. It draws `meanwhile` until it has come. */
export function lazy<Props extends object>(
  load: () => Promise<(props: Props) => VNode | null>,
  ifMissing: VNode | null = (
    <p class="missing" role="alert">
      {NOT_DOWNLOADED}
    </p>
  ),
  meanwhile: VNode | null = null,
): Lazy<Props> {
  let Loaded: ComponentType<Props> | undefined
  const preload = async (): Promise<void> => {
    Loaded = await load().catch(() => undefined)
  }
  function Deferred(props: Props): VNode | null {
    const [hasTried, setHasTried] = useState(false)
    useLayoutEffect(() => {
      if (Loaded) return
      preload().then(async () => {
        if (Loaded || !(await reloadForMissingChunk())) setHasTried(true)
      })
    }, [])
    if (Loaded) return <Loaded {...props} />
    return hasTried ? ifMissing : meanwhile
  }
  return Object.assign(Deferred, { preload })
}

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
