import { DAYS_A_DECK, deckOf, handOf } from '../core/boards-deal.ts'
import type { BoardCount } from '../core/boards-round.ts'
import { cycleIndex, type Day, FIRST_DAY } from '../core/days.ts'
import type { Word } from '../core/word.ts'
import swaps from './data/boards-swaps.txt?raw'
import { guessAnswer } from './guess-schedule.ts'

/** A line holds one deck's swaps, in base 36. */
const lines = swaps.split(/\r?\n/)

const decks: (readonly number[] | undefined)[] = []

/** The answers of that day's Boards of one size. The schedule repeats for ever. */
export function boardsAnswers(day: Day, count: BoardCount): Word[] {
  const deck = Math.floor(cycleIndex(day) / DAYS_A_DECK)
  decks[deck] ??= deckOf(
    deck,
    (lines[deck] ?? '').split(' ').map((place) => Number.parseInt(place, 36)),
  )
  return handOf(decks[deck], cycleIndex(day) % DAYS_A_DECK, count).map((card) =>
    guessAnswer(FIRST_DAY + card),
  )
}
