import type { BoardCount } from './boards-round.ts'
import type { Day } from './days.ts'
import type { Alphabet } from './language/alphabet.ts'
import { type InLanguage, LANGUAGES, type Language, languageOf, languageTraits } from './language/language.ts'
import type { Lexicon } from './lexicon.ts'
import type { RuledPuzzle } from './reverse-code.ts'
import type { Rule } from './rules.ts'
import { type Length, lengthOf, WORD_LENGTH, type Word } from './word.ts'

/** Names a word pack. */
export interface PackId {
  readonly language: Language
  readonly length: Length
}

export const PACKS: readonly PackId[] = LANGUAGES.flatMap((language) =>
  languageTraits(language).lengths.map((length) => ({ language, length })),
)

/** "en/5", which is also its folder. */
export function packName({ language, length }: PackId): string {
  return `${language}/${length}`
}

/** The pack that every language has, and that Reverse and Boards are played with. */
export function fiveLettersIn(language: Language): PackId {
  return { language, length: WORD_LENGTH }
}

export const ENGLISH_FIVE = fiveLettersIn('en')

/** The pack of a puzzle of any game, or of a played round. */
export function packOf(puzzle: InLanguage & ({ answer: Word } | { answers: readonly Word[] })): PackId {
  return { language: languageOf(puzzle), length: 'answer' in puzzle ? lengthOf(puzzle.answer) : WORD_LENGTH }
}

export interface Definition {
  /** Written out: "noun", "verb", "adjective". */
  readonly partOfSpeech: string
  /** A capitalised phrase with a full stop. */
  readonly meaning: string
}

/** A day's Reverse at one level, which is its weekday's if none is named. */
export type ReverseSchedule = (day: Day, rule?: Rule) => RuledPuzzle

/** The answers of a day's Boards of one size. */
export type BoardsSchedule = (day: Day, count: BoardCount) => Word[]

/** The word in capitals, with its marks. */
export function inCapitals(word: Word, words: WordPack): string {
  return words.spellingOf(word).toUpperCase()
}

/** The words of one language and length. What a board needs is here; the rest comes when asked for. */
export interface WordPack extends PackId {
  readonly alphabet: Alphabet
  /** Until the accepted words are here, the promise of them. Only a game's first board is handed a pack so early. */
  readonly arriving: Promise<void> | undefined
  isAccepted(word: Word): boolean
  /** The word as it is written, with its marks: "árbol" for ARBOL. It may be shorter than the word's tiles. */
  spellingOf(word: Word): string
  /** The answer of that day's Guess. Every schedule repeats for ever. */
  dailyAnswer(day: Day): Word
  lexicon(): Promise<Lexicon>
  /** Only answers have one. */
  definitionOf(word: Word): Promise<Definition | undefined>
  /** Only packs of five letters have these two. */
  reverseSchedule(): Promise<ReverseSchedule>
  boardsSchedule(): Promise<BoardsSchedule>
}
