import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { clockText } from '../../core/reverse-share-text.ts'
import { keptField } from '../../platform/kept.ts'
import { text } from '../../text/text.ts'
import { Icon } from '../../ui/Icon.tsx'
import type { Reversing } from './reversing.ts'

/** The time so far. A tap hides it, for this and every later round; it is counted all the same. */
export function Clock({ reversing, isRunning }: { reversing: Reversing; isRunning: boolean }): VNode {
  const [hidden, setHidden] = keptField('reverse-clock-hidden')
  const time = useSignal('')
  useEffect(() => {
    if (hidden || !isRunning) return undefined
    let timer: ReturnType<typeof setTimeout>
    const tick = (): void => {
      const { elapsed } = reversing.moment()
      time.value = clockText(elapsed)
      timer = setTimeout(tick, 1000 - (elapsed % 1000))
    }
    tick()
    return () => clearTimeout(timer)
  }, [hidden, isRunning])
  return (
    <button type="button" class="button clock" onClick={() => setHidden(hidden ? '' : 'yes')}>
      {hidden ? (
        <Icon path="M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16m0 4v4l3 2" />
      ) : (
        <span role="timer">{time}</span>
      )}
      <span class="unseen"> {text.reverse.tools[hidden ? 'showClock' : 'hideClock']}</span>
    </button>
  )
}
