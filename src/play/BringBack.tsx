import type { VNode } from 'preact'
import type { Game } from '../core/origin.ts'
import { text } from '../text/text.ts'
import { bringBack, canBringBack } from './maker-draft.ts'

/** On a blank maker, the way back to the draft that "Make one back" cleared. */
export function BringBack({ game }: { game: Game }): VNode | null {
  if (!canBringBack(game)) return null
  const onClick = (): void => {
    bringBack(game)
    // This button is about to go.
    document.querySelector<HTMLElement>('h1')?.focus()
  }
  return (
    <button type="button" class="button" onClick={onClick}>
      {text.maker.bringBack}
    </button>
  )
}
