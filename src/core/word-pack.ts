import type { Day } from './days.ts'
import type { Lexicon } from './lexicon.ts'
import type { Length, Word } from './word.ts'

export interface Definition {
  /** Written out: "noun", "verb", "adjective". */
  readonly partOfSpeech: string
  /** A capitalised phrase with a full stop. */
  readonly meaning: string
}

/** The words of one length, as a game is handed them. What a board needs is here; the rest comes when asked for. */
export interface WordPack {
  readonly length: Length
  isAccepted(word: Word): boolean
  /** The answer of that day's Guess. */
  dailyAnswer(day: Day): Word
  lexicon(): Promise<Lexicon>
  /** Only answers have one. */
  definitionOf(word: Word): Promise<Definition | undefined>
}
