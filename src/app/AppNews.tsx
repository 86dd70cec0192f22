import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { applyUpdate, offlineState } from '../platform/service-worker.ts'
import { text } from '../text/text.ts'
import './AppNews.css'

/** "Ready offline", once, and the offer of a new version. Neither moves or covers the board. */
export function AppNews(): VNode {
  const says = text.app.header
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
            {says.update[0]}
            <span class="app-news-detail">{says.update[1]}</span>
          </span>
        </button>
      ) : (
        isJustReady && !hasBeenSaid && <span class="ready-offline">{says.readyOffline}</span>
      )}
    </div>
  )
}
