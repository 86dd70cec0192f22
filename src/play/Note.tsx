import type { ComponentChildren, VNode } from 'preact'
import type { Round } from '../core/round.ts'
import { afterFirstPage } from './lazy.tsx'
import './Note.css'

const Offer = afterFirstPage(async () => (await import('./result/Offer.tsx')).Offer)

export interface Remark {
  /** An `alert` is a refusal; a `status` is an explanation or a hint. */
  readonly role: 'status' | 'alert'
  readonly content: ComponentChildren
  /** A button beside the words. */
  readonly action?: ComponentChildren
}

interface Props {
  readonly round: Round
  readonly remark: Remark | undefined
  /** The line that stands when there is nothing to remark on. */
  readonly children: ComponentChildren
}

/** The few lines between board and keyboard. Its height is fixed, so that nothing moves when it speaks. */
export function Note({ round, remark, children }: Props): VNode {
  return (
    <div class="note">
      <div class="note-text" translate={remark ? false : undefined}>
        <p role="status">{remark?.role === 'status' && remark.content}</p>
        <p role="alert">{remark?.role === 'alert' && remark.content}</p>
        <p class="note-idle" hidden={remark !== undefined}>
          {children}
        </p>
      </div>
      {remark?.action && <div class="note-side">{remark.action}</div>}
      <div class="note-offer" hidden={remark !== undefined}>
        <Offer round={round} />
      </div>
    </div>
  )
}
