// The files in data/, as scripts/words/vite-plugin.ts packs them. "Places" are places in the accepted list.

declare module 'virtual:words/accepted' {
  export const blocks: readonly string[]
}

declare module 'virtual:words/guess-schedule' {
  export const schedulePlaces: string
}

declare module 'virtual:words/reverse-schedules' {
  /** For each date, its Free, Hard and Strict puzzle. */
  export const answerPlaces: string
  /** The same puzzles, with spaces between. A row is one character, whose code is 256 more than `numberOfClues`. */
  export const grids: string
}

// The five-letter modules have no number; the others end in -4, -6 or -7.

declare module 'virtual:words/lists-*' {
  export const blocks: readonly string[]
  export const schedulePlaces: string
  export const placeLength: number
}

declare module 'virtual:words/commonness*' {
  export const commonness: Omit<import('./packed-lexicon.ts').PackedLexicon, 'blocks'>
}

declare module 'virtual:words/definitions*' {
  export const definitions: import('./packed-definitions.ts').PackedDefinitions
}
