import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { applyUpdate, offlineState } from '../platform/service-worker.ts'
import './AppNews.css'

/** "Ready offline", once, and the offer of a new version. Neither moves or covers the board. */
export function AppNews(): VNode {
  const update = applyUpdate.value
  const isJustReady = offlineState.value === 'just-ready'
  const [hasBeenSaid, setHasBeenSaid] = useState(false)
  useEffect(() => {
    if (isJustReady) setTimeout(() => setHasBeenSaid(true), 5000)
  }, [isJustReady])
  return (
    <div class="app-news" role="status">
      {update ? (
        <button type="button" class="button plain" onClick={update}>
          <span>
            Update<span class="app-news-detail"> ready: reload</span>
          </span>
        </button>
      ) : (
        isJustReady && !hasBeenSaid && <span class="ready-offline">Ready offline</span>
      )}
    </div>
  )
}
