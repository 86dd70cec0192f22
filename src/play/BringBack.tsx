import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Game } from '../core/origin.ts'
import { text } from '../text/text.ts'
import { bringBack, draftsSetAside, isBlank } from './maker-draft.ts'

/** On a blank maker, the way back to the drafts that "Make one back" cleared, one after another. */
export function BringBack({ game }: { game: Game }): VNode | null {
  const [hasBrought, setHasBrought] = useState(false)
  if (draftsSetAside(game) === 0 || !(isBlank(game) || hasBrought)) return null
  const onClick = (): void => {
    bringBack(game)
    setHasBrought(true)
    // This button is about to go.
    if (draftsSetAside(game) === 0) document.querySelector<HTMLElement>('h1')?.focus()
  }
  return (
    <button type="button" class="button" onClick={onClick}>
      {isBlank(game) ? text.maker.bringBack : text.maker.bringBackEarlier}
    </button>
  )
}
