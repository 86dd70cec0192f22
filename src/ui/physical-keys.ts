import { useLayoutEffect } from 'preact/hooks'
import type { DraftKey } from '../core/draft.ts'
import { type Alphabet, fold, isSpeltIn, withDeadKey } from '../core/language/alphabet.ts'
import { lackedLetterIn } from '../core/word.ts'

export type KeyName = DraftKey | 'enter' | 'up' | 'down'

type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'repeat' | 'isComposing' | 'getModifierState'
>

/** Greek and Hebrew put punctuation on these letter keys. No Latin layout has the same mark on the same key. */
const PUNCTUATED_LETTERS = ['KeyQ;', 'KeyQ:', 'KeyQ/', "KeyW'"]

export function keyNameOf(press: KeyPress, alphabet: Alphabet, followsDeadKey = false): KeyName | undefined {
  const { key, code } = press
  // Windows reports AltGr, which types letters, as Ctrl and Alt.
  // On a Mac, Option types ß and ç.
  const typesLetter = press.getModifierState('AltGraph') || (!press.ctrlKey && /^[ßçœ]$/i.test(key))
  const isShortcut = press.metaKey || ((press.ctrlKey || press.altKey) && !typesLetter)
  if (isShortcut || press.isComposing) return undefined
  if (key === 'Enter') return press.repeat ? undefined : 'enter'
  if (key === ' ') return 'space'
  const named = /^(?:Arrow(\w+)|Backspace)$/.exec(key)
  if (named) return (named[1] ?? key).toLowerCase()
  // A Latin letter is what the key says, as on AZERTY. Any other script goes by where the key sits.
  const isOtherScript = /[^\p{sc=Latin}\p{sc=Common}]/u.test(key) || PUNCTUATED_LETTERS.includes(code + key)
  const character = (isOtherScript ? (/^Key(.)$/.exec(code)?.[1] ?? '') : key).normalize().toLowerCase()
  if (alphabet.spelledOut[character] || lackedLetterIn(alphabet, character)) return character
  // Outside a field, some systems send a dead key and then the bare letter.
  if (followsDeadKey && /^[a-z]$/.test(character)) return withDeadKey(alphabet, character)
  const letter = /^\p{Ll}$/u.test(character) ? fold(alphabet, character) : ''
  return letter.length === 1 && isSpeltIn(alphabet, letter) ? letter : undefined
}

/** How long after a press of the pointer a change of focus is still its doing, as when it closes a sheet. */
const CLICK_TIME = 1000

let listener: { readonly alphabet: Alphabet; onKey(key: KeyName): void } | undefined

/** Presses a key of the keyboard that is on the page. */
export const pressKey = (key: KeyName): void => listener?.onKey(key)

/** The letters that `text` would put on the board of that keyboard, up to any letter that its words lack. */
export function lettersTypedBy(text: string): { letters: string; lacked?: string | undefined } {
  const alphabet = listener?.alphabet
  if (!alphabet) return { letters: '' }
  const lacked = lackedLetterIn(alphabet, text)
  const [start = ''] = lacked ? text.normalize('NFKC').toLowerCase().split(lacked) : [text]
  return {
    letters: [...fold(alphabet, start)].filter((letter) => isSpeltIn(alphabet, letter)).join(''),
    lacked,
  }
}

/** Hands the page's key presses to `onKey`, except those that belong to a field, a dialog or a button. */
export function usePhysicalKeys(alphabet: Alphabet, onKey: (key: KeyName) => void): void {
  useLayoutEffect(() => {
    listener = { alphabet, onKey }
    let clicked: EventTarget | null = null
    let followsDeadKey = false
    let pointedAt = Number.NEGATIVE_INFINITY
    const onPointerDown = (event: PointerEvent): void => {
      clicked = (event.target as Element).closest?.('button, a')
      pointedAt = event.timeStamp
    }
    const onFocus = (event: FocusEvent): void => {
      if (event.timeStamp - pointedAt < CLICK_TIME) clicked = event.target
    }
    const onKeyDown = (event: KeyboardEvent): void => {
      const isArrow = event.key.startsWith('Arrow')
      if (event.key === 'Tab' || isArrow) clicked = null
      pointedAt = Number.NEGATIVE_INFINITY
      const key = keyNameOf(event, alphabet, followsDeadKey)
      if (event.key !== 'Shift') followsDeadKey = event.key === 'Dead'
      const focused = document.activeElement
      const input = isArrow || key === 'space' ? 'input' : 'input:not([type=radio], [type=checkbox])'
      if (!key || event.defaultPrevented || focused?.closest(`dialog, textarea, select, ${input}`)) return
      const control = focused?.closest<HTMLElement>('button, a, summary')
      if ((key === 'enter' || key === 'space') && control && control !== clicked) return
      if (!isArrow) {
        // Typing means that the next Enter is for the row, not for whatever had the focus.
        control?.blur()
        event.preventDefault()
      }
      onKey(key)
    }
    const stopping = new AbortController()
    addEventListener('pointerdown', onPointerDown, { signal: stopping.signal })
    addEventListener('focusin', onFocus, { signal: stopping.signal })
    addEventListener('keydown', onKeyDown, { signal: stopping.signal })
    return () => stopping.abort()
  }, [alphabet, onKey])
}
