import { signal } from '@preact/signals'
import { type ComponentChildren, type ComponentType, h, type VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { reloadForMissingChunk } from '../platform/missing-chunk.ts'
import { loadText } from '../text/text.ts'
import { firstPageShown } from '../ui/Heading.tsx'
import { Loading, Problem } from './Problem.tsx'

export const NOT_DOWNLOADED = 'This part of Fivefold is not on your device yet. Go online, and reload.'

type Load<Props> = () => Promise<ComponentType<Props>>

export interface Lazy<Props> {
  (props: Props): ComponentChildren
  /** Fetches it ahead of need. */
  preload(): Promise<void>
}

/** What stands in for a lazy component while it is on its way, and once it has failed to come. */
export type StandIn<Props> = (props: Props, isMissing: boolean) => ComponentChildren

export const missingPart: StandIn<unknown> = (_, isMissing) =>
  isMissing && (
    <p class="missing" role="alert">
      {NOT_DOWNLOADED}
    </p>
  )

/** A component that is not in the first load. */
export function lazy<Props extends object>(
  load: Load<Props>,
  standIn: StandIn<Props> = missingPart,
): Lazy<Props> {
  let Loaded: ComponentType<Props> | undefined
  const preload = async (): Promise<void> => {
    const [component] = await Promise.all([load(), loadText('en', 'rest')]).catch(() => [])
    Loaded = component
  }
  function Deferred(props: Props): ComponentChildren {
    const [state, setState] = useState<'come' | 'missing'>()
    useLayoutEffect(() => {
      if (Loaded) return
      // Where a file is gone because of an update, one reload mends it, and nothing need be said.
      preload().then(async () =>
        Loaded ? setState('come') : (await reloadForMissingChunk()) || setState('missing'),
      )
    }, [])
    return Loaded ? h(Loaded, props) : standIn(props, state === 'missing')
  }
  return Object.assign(Deferred, { preload })
}

export function lazyPage<Props extends object>(load: Load<Props>): Lazy<Props> {
  return lazy(load, (_, isMissing) =>
    isMissing ? <Problem title="Not downloaded yet" detail={NOT_DOWNLOADED} /> : <Loading />,
  )
}

/** For a page whose words or puzzle failed to download. */
export const NotDownloaded = lazyPage(() => Promise.reject(new Error(NOT_DOWNLOADED)))

const FIRST_TURN = 400
const TURN = 150

let turns = 0

/** Runs `start` a moment after the first page is drawn. Callers take turns, so that none holds up a key. */
export function inTurn(start: () => void): void {
  const delay = FIRST_TURN + TURN * turns++
  firstPageShown.then(() => setTimeout(start, delay))
}

/** Like `lazy`, for extras that are not fetched until their turn, and that the game can do without. */
export function afterFirstPage<Props extends object>(load: Load<Props>): (props: Props) => VNode | null {
  const Extra = lazy(load, () => null)
  const isDue = signal(false)
  inTurn(() => {
    isDue.value = true
  })
  return (props) => (isDue.value ? <Extra {...props} /> : null)
}
