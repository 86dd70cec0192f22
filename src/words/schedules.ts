import { CARDS_A_DAY, deckOfSize, handOf } from '../core/boards-deal.ts'
import { type Day, FIRST_DAY, placeInCycle } from '../core/days.ts'
import { inLanguage, type Language } from '../core/language/language.ts'
import { cluesOfNumber } from '../core/reverse-code.ts'
import { RULES } from '../core/rules.ts'
import { weekdayLevel } from '../core/variant.ts'
import { WORD_LENGTH, type Word } from '../core/word.ts'
import type { BoardsSchedule, ReverseSchedule } from '../core/word-pack.ts'
import type { Packed } from './unpack.ts'

export function reverseSchedule(
  { answers, grids }: Packed['reverse-schedule'],
  language: Language,
): ReverseSchedule {
  const gridTexts = grids.split(' ')
  return (day, rule = weekdayLevel(day)) => {
    const entry = placeInCycle(day, gridTexts.length / RULES.length) * RULES.length + RULES.indexOf(rule)
    const answer = answers.slice(entry * WORD_LENGTH, (entry + 1) * WORD_LENGTH) as Word
    const rows = [...(gridTexts[entry] ?? '')].map((row) => cluesOfNumber(row.charCodeAt(0) % 256))
    return { puzzle: { ...inLanguage(language), answer, rows, guesses: [] }, rule }
  }
}

/** Boards deals Guess's `cycle` of answers. */
export function boardsSchedule(
  swaps: Packed['boards-swaps'],
  cycle: number,
  guessAnswer: (day: Day) => Word,
): BoardsSchedule {
  const daysADeck = cycle / CARDS_A_DAY
  const decks: (readonly number[] | undefined)[] = []
  return (day, count) => {
    const place = placeInCycle(day, cycle)
    const deck = Math.floor(place / daysADeck)
    decks[deck] ??= deckOfSize(cycle, deck, swaps[deck] ?? [])
    return handOf(decks[deck], place % daysADeck, count).map((card) => guessAnswer(FIRST_DAY + card))
  }
}
