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
    const [component] = await Promise.all([load(), loadText('rest')]).catch(() => [])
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

/** Once the first page is drawn and the browser has nothing else to do. Safari cannot say when that is. */
export const whenIdle: Promise<unknown> = firstPageShown.then(
  () =>
    new Promise((resolve) =>
      'requestIdleCallback' in globalThis
        ? requestIdleCallback(resolve, { timeout: 1000 })
        : setTimeout(resolve),
    ),
)

const isIdle = signal(false)
whenIdle.then(() => {
  isIdle.value = true
})

/** Like `lazy`, for extras that the game can do without. They are fetched after the first page, and fail silently. */
export function afterFirstPage<Props extends object>(load: Load<Props>): (props: Props) => VNode | null {
  const Extra = lazy(load, () => null)
  return (props) => (isIdle.value ? <Extra {...props} /> : null)
}
