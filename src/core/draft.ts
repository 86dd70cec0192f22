import type { Letter } from './word.ts'

/** What is being typed, in every game and in the Guess solver. A blank is ''. */
export interface Draft {
  readonly letters: readonly Letter[]
  /** The tile that the next letter goes into. After the last tile, it is one past the end. */
  readonly cursor: number
}

export type DraftKey = Letter | 'backspace' | 'space' | 'left' | 'right'

const BLANK = '.'

/** The inverse of `draftText`. Plain letters are a draft too, whose cursor is on the first blank. */
export function readDraft(text: string, length: number): Draft {
  const [, typed = '', cursor] = /^([\p{Ll}.]*)(\d)?$/u.exec(text) ?? []
  const letters = Array.from({ length }, (_, position) => typed.charAt(position).replace(BLANK, ''))
  return { letters, cursor: cursor ? Math.min(length, Number(cursor)) : firstBlank(letters) }
}

/** "cr.n.4": a dot for each blank, then the cursor. Empty for an untouched draft. */
export function draftText({ letters, cursor }: Draft): string {
  return cursor > 0 || letters.some(Boolean) ? letters.map((letter) => letter || BLANK).join('') + cursor : ''
}

/** One past the end if there is none. */
function firstBlank(letters: readonly Letter[]): number {
  return [...letters, ''].indexOf('')
}

export function edited({ letters, cursor }: Draft, key: DraftKey): Draft {
  const last = letters.length - 1
  if (key === 'left') return { letters, cursor: Math.max(0, cursor - 1) }
  if (key === 'right') return { letters, cursor: Math.max(cursor, Math.min(last, cursor + 1)) }
  if (key === 'backspace') {
    const target = letters[cursor] ? cursor : Math.max(0, cursor - 1)
    return { letters: letters.with(target, ''), cursor: target }
  }
  // Past the end, a letter goes into a blank that was left for it.
  const target = cursor > last && key !== 'space' ? firstBlank(letters) : cursor
  if (target > last) return { letters, cursor }
  return { letters: letters.with(target, key === 'space' ? '' : key), cursor: Math.max(cursor, target + 1) }
}
