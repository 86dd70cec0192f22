import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Letter } from '../core/word.ts'

export type KeyName = Letter | 'enter' | 'backspace'

type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'repeat' | 'isComposing'
>

export function keyNameOf(press: KeyPress): KeyName | undefined {
  if (press.ctrlKey || press.metaKey || press.altKey || press.isComposing) return undefined
  if (press.key === 'Enter') return press.repeat ? undefined : 'enter'
  if (press.key === 'Backspace') return 'backspace'
  if (!/^\p{L}$/u.test(press.key)) return undefined
  // A Latin letter is what the key says, as on AZERTY. Any other script goes by where the key sits.
  const letter = /\p{sc=Latin}/u.test(press.key)
    ? press.key.normalize('NFD')[0]
    : /^Key(.)$/.exec(press.code)?.[1]
  return letter && /[a-z]/i.test(letter) ? letter.toLowerCase() : undefined
}

/** Hands the page's key presses to `onKey`, except those that belong to a field, a dialog or a button. */
export function usePhysicalKeys(onKey: (key: KeyName) => void): void {
  const latest = useRef(onKey)
  latest.current = onKey

  useLayoutEffect(() => {
    let clicked: Element | null = null
    const onPointerDown = (event: PointerEvent): void => {
      clicked = (event.target as Element).closest?.('button, a')
    }
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key === 'Tab' || event.key.startsWith('Arrow')) clicked = null
      const key = keyNameOf(event)
      const focused = document.activeElement
      if (!key || focused?.closest('dialog, textarea, select, input:not([type=radio], [type=checkbox])'))
        return
      const control = focused?.closest<HTMLElement>('button, a, summary')
      if (key === 'enter' && control && control !== clicked) return
      // Typing means that the next Enter is for the row, not for whatever had the focus.
      control?.blur()
      event.preventDefault()
      latest.current(key)
    }
    addEventListener('pointerdown', onPointerDown)
    addEventListener('keydown', onKeyDown)
    return () => {
      removeEventListener('pointerdown', onPointerDown)
      removeEventListener('keydown', onKeyDown)
    }
  }, [])
}
