/** How a language's words are written and typed. */
export interface Alphabet {
  /** What a tile can hold, in lower case and in the language's own order. */
  readonly letters: string
  readonly vowels: string
  /** Characters that stand for several letters, as Ä does for AE in German. */
  readonly spelledOut: Readonly<Record<string, string>>
  /** Every scored row shows its word's marks, as Portuguese players expect. Elsewhere only the answer does. */
  readonly fillsMarks?: boolean
  readonly layout: KeyLayout
  /** Keys that follow the layout's own in each of its three rows, as Ñ follows L. */
  readonly extraKeys: readonly [top: string, middle: string, bottom: string]
}

const LAYOUTS = {
  qwerty: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  azerty: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
  qwertz: ['qwertzuiop', 'asdfghjkl', 'yxcvbnm'],
} as const

export type KeyLayout = keyof typeof LAYOUTS

export interface LayoutSetting {
  readonly keyLayout: KeyLayout
  /** Earlier releases stored QWERTY also for a player who never chose. */
  readonly isLayoutChosen?: true
}

/** The player's choice, or else the language's own. */
export function layoutFor({ layout }: Alphabet, { keyLayout, isLayoutChosen }: LayoutSetting): KeyLayout {
  return isLayoutChosen || keyLayout !== 'qwerty' ? keyLayout : layout
}

/** The letter keys of the drawn keyboard, from the top. */
export function keyRows({ extraKeys }: Alphabet, layout: KeyLayout): string[] {
  return LAYOUTS[layout].map((row, index) => row + extraKeys[index])
}

/** Text as tiles hold it: in lower case, and without the marks that make no letter of their own. */
export function fold({ letters, spelledOut }: Alphabet, text: string): string {
  const folded = (character: string): string =>
    letters.includes(character)
      ? character
      : (spelledOut[character] ?? character.normalize('NFD').replace(/\p{M}/gu, ''))
  // Some keyboards send a letter and its mark apart, or a full-width letter.
  return Array.from(text.normalize('NFKC').toLowerCase(), folded).join('')
}

/** What a letter makes after a dead key, where a mark changes it: Ñ in Spanish, Ä in German. */
export function withDeadKey({ letters, spelledOut }: Alphabet, letter: string): string {
  const marked = [...letters, ...Object.keys(spelledOut)]
  return marked.find((other) => other !== letter && other.normalize('NFD').startsWith(letter)) ?? letter
}

export function isSpeltIn({ letters }: Alphabet, text: string): boolean {
  for (const character of text) if (!letters.includes(character)) return false
  return true
}
