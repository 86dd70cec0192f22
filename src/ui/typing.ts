import { signal } from '@preact/signals'
import { useEffect } from 'preact/hooks'
import { fold } from '../core/language/alphabet.ts'
import { type Letter, lackedLetterIn } from '../core/word.ts'
import type { WordPack } from '../core/word-pack.ts'
import type { KeyName } from './physical-keys.ts'

/** What a keyboard needs of a pack. */
export type TypedWords = Pick<WordPack, 'alphabet'> & Partial<Pick<WordPack, 'arriving'>>

/** Set while the last key pressed was a letter that the words lack, which types nothing. */
const lackedKey = signal<{ readonly letter: Letter }>()

/** That key, until the next one, or until `topic` changes or the page is left. Each press is a new object. */
export function useLackedKey(topic?: unknown): { readonly letter: Letter } | undefined {
  useEffect(
    () => () => {
      lackedKey.value = undefined
    },
    [topic],
  )
  return lackedKey.value
}

/**
 * Stands between the keys and a game. A key such as German's Ä types its two letters. An Enter that comes before the
 * accepted words waits for them, and so do the keys after it.
 */
export function typingFor(words: TypedWords, onKey: (key: KeyName) => void): (key: KeyName) => void {
  const waiting: KeyName[] = []
  const type = (key: KeyName): void => {
    for (const each of key.length === 1 ? fold(words.alphabet, key) : [key]) onKey(each)
  }
  return (key) => {
    const lacked = lackedLetterIn(words.alphabet, key)
    lackedKey.value = lacked ? { letter: lacked } : undefined
    if (lacked) return
    if (waiting.length > 0) waiting.push(key)
    else if (key !== 'enter' || !words.arriving) type(key)
    else {
      waiting.push(key)
      // If they never come, the page says so in place of the game.
      words.arriving.then(
        () => waiting.splice(0).forEach(type),
        () => waiting.splice(0),
      )
    }
  }
}
