import type { ComponentType, VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { reloadForMissingChunk } from '../platform/missing-chunk.ts'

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
