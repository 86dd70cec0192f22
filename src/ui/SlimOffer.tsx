import type { VNode } from 'preact'
import { text } from '../text/text.ts'
import { CloseButton } from './Icon.tsx'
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
      <CloseButton name={text.app.notNow} onClick={onDecline} />
    </div>
  )
}
