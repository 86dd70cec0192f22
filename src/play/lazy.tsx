import { signal } from '@preact/signals'
import { type ComponentChildren, type ComponentType, h, type VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { isMissingFile, reloadForMissingChunk } from '../platform/missing-chunk.ts'
import { loadText, text } from '../text/text.ts'
import { firstPageShown } from '../ui/Heading.tsx'
import { Alert } from '../ui/Live.tsx'
import { Loading, Problem } from './Problem.tsx'

export interface LoadFailure {
  readonly error: unknown
}

type Load<Props> = () => Promise<ComponentType<Props>>

export interface Lazy<Props> {
  (props: Props): ComponentChildren
  /** Fetches it ahead of need. */
  preload(): void
}

/** What stands in for a lazy component while it is on its way, and once it has failed to come. */
export type StandIn<Props> = (props: Props, isMissing: boolean) => ComponentChildren

export const missingPart: StandIn<unknown> = (_, isMissing) =>
  isMissing && <Alert class="missing">{text.faults.notDownloaded}</Alert>

/** A component that is not in the first load. */
export function lazy<Props extends object>(
  load: Load<Props>,
  standIn: StandIn<Props> = missingPart,
): Lazy<Props> {
  let Loaded: ComponentType<Props> | undefined
  // Tried once only: Vite would not fetch failed styles again, so a second try could show it unstyled.
  let loading: Promise<LoadFailure | undefined> | undefined
  const preload = (): Promise<LoadFailure | undefined> => {
    loading ??= Promise.all([load(), loadText('rest')]).then(
      ([component]) => {
        Loaded = component
        return undefined
      },
      (error: unknown) => ({ error }),
    )
    return loading
  }
  function Deferred(props: Props): ComponentChildren {
    const [outcome, setOutcome] = useState<{ failure: LoadFailure | undefined }>()
    useLayoutEffect(() => {
      if (!Loaded) preload().then((failure) => setOutcome({ failure }))
    }, [])
    const isMissing = useIsMissing(outcome?.failure)
    return Loaded ? h(Loaded, props) : standIn(props, isMissing)
  }
  return Object.assign(Deferred, { preload })
}

/** Whether to say that a file is missing, once a reload has not mended it. Any other failure is a crash. */
export function useIsMissing(failure: LoadFailure | undefined): boolean {
  const [isMissing, setIsMissing] = useState(false)
  useLayoutEffect(() => {
    if (failure) reloadForMissingChunk().then((isReloading) => setIsMissing(!isReloading))
  }, [failure?.error])
  if (failure && !isMissingFile(failure.error)) throw failure.error
  return isMissing
}

const missingPage: StandIn<unknown> = (_, isMissing) =>
  isMissing ? (
    <Problem title={text.faults.notDownloadedTitle} detail={text.faults.notDownloaded} />
  ) : (
    <Loading />
  )

export function lazyPage<Props extends object>(load: Load<Props>): Lazy<Props> {
  return lazy(load, missingPage)
}

/** In place of a page whose words or puzzle could not be loaded. */
export function NotLoaded(failure: LoadFailure): ComponentChildren {
  return missingPage(failure, useIsMissing(failure))
}

/** Once the first page is drawn and the browser has nothing else to do. Safari cannot say when that is. */
export const whenIdle: Promise<unknown> = firstPageShown.then(
  () =>
    new Promise((resolve) =>
      'requestIdleCallback' in globalThis
        ? requestIdleCallback(resolve, { timeout: 1000 })
        : setTimeout(resolve),
    ),
)

export const isIdle = signal(false)
whenIdle.then(() => {
  isIdle.value = true
})

/** Like `lazy`, for extras: they are fetched after the first page, and nothing is said if they are missing. */
export function afterFirstPage<Props extends object>(load: Load<Props>): (props: Props) => VNode | null {
  const Extra = lazy(load, () => null)
  return (props) => (isIdle.value ? <Extra {...props} /> : null)
}
