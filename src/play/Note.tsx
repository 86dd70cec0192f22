import { type ComponentChildren, createContext, type VNode } from 'preact'
import { useContext } from 'preact/hooks'
import type { Round } from '../core/round.ts'
import { text } from '../text/text.ts'
import { Alert, News } from '../ui/Live.tsx'
import { Symbols } from '../ui/Symbols.tsx'
import { useLackedKey } from '../ui/typing.ts'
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

/** The screen supplies it, so that a word that is refused twice is heard to be refused twice. */
export const LastRefusal = createContext<object | undefined>(undefined)

interface Props {
  readonly round: Round
  readonly remark: Remark | undefined
  /** The line that stands when there is nothing to remark on. */
  readonly children: ComponentChildren
}

/** The few lines between board and keyboard. Its height is fixed, so that nothing moves when it speaks. */
export function Note({ round, remark: given, children }: Props): VNode {
  const refusal = useContext(LastRefusal)
  const lacked = useLackedKey(given?.role)
  const remark: Remark | undefined = lacked
    ? { role: 'alert', content: text.rules.notALetter(lacked.letter) }
    : given
  const content = <Symbols>{remark?.content}</Symbols>
  return (
    <div class="note">
      <div class="note-text" translate={remark ? false : undefined}>
        <News>{remark?.role === 'status' && content}</News>
        <Alert occasion={lacked ?? refusal}>{remark?.role === 'alert' && content}</Alert>
        <p class="note-idle" hidden={remark !== undefined}>
          <Symbols>{children}</Symbols>
        </p>
      </div>
      {remark?.action && <div class="note-side">{remark.action}</div>}
      <div class="note-offer" hidden={remark !== undefined}>
        <Offer round={round} />
      </div>
    </div>
  )
}
