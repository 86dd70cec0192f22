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

declare module 'virtual:words/commonness' {
  /** One digit for each accepted word: its tier, counted from 0, plus 5 if it is a likely answer. */
  export const tierDigits: string
  /** Commonest first. */
  export const everydayPlaces: string
  export const neverSuggestedPlaces: string
}

declare module 'virtual:words/definitions' {
  export const sortedWords: string
  /** For each word, a line: its part of speech's place in `partsOfSpeech`, then its bare meaning. */
  export const meanings: string
  export const partsOfSpeech: readonly string[]
}
