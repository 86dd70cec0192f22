import type { VNode } from 'preact'
import { text } from '../text/text.ts'
import { Icon } from './Icon.tsx'
import './SlimOffer.css'

interface Props {
  readonly text: string
  readonly action: string
  readonly onAccept: () => void
  readonly onDecline: () => void
}

/** One line that suggests something, and can be sent away. */
export function SlimOffer({ text: suggestion, action, onAccept, onDecline }: Props): VNode {
  return (
    <div class="slim-offer">
      <p>{suggestion}</p>
      <button type="button" class="button plain" onClick={onAccept}>
        {action}
      </button>
      <button type="button" class="button plain" aria-label={text.app.notNow} onClick={onDecline}>
        <Icon path="m7 7 10 10m0-10L7 17" />
      </button>
    </div>
  )
}
