import type { BoardCount } from './boards-round.ts'
import { CYCLE_LENGTH } from './days.ts'
import { seededRandom, shuffled } from './random.ts'

/**
 * Boards' schedule deals Guess's cycle of answers like a deck of cards, fourteen a day, and takes a newly
 * shuffled deck each time that one runs out. A card is a place in Guess's cycle. All of this is frozen.
 */
export const CARDS_A_DAY = 14

/** In English. */
export const DAYS_A_DECK = CYCLE_LENGTH / CARDS_A_DAY

const SEED = 20_260_248

/**
 * `swaps` is a list of pairs of places in the deck, which move cards off the days that they would spoil. In a short
 * cycle a card may spoil every day of its deck: then the pair is its place, and `size` plus the card that stands in.
 */
export function deckOfSize(size: number, deck: number, swaps: readonly number[]): number[] {
  const cards = shuffled([...Array(size).keys()], seededRandom(SEED + deck))
  for (let at = 0; at < swaps.length; at += 2) {
    const [place = 0, other = 0] = swaps.slice(at, at + 2)
    if (other < size) swap(cards, place, other)
    else cards[place] = other - size
  }
  return cards
}

export function deckOf(deck: number, swaps: readonly number[]): number[] {
  return deckOfSize(CYCLE_LENGTH, deck, swaps)
}

export function swap(cards: number[], one: number, other: number): void {
  ;[cards[one], cards[other]] = [cards[other] ?? 0, cards[one] ?? 0]
}

/** Of a day's cards, two boards take the first two, four the next four, and eight the rest. */
export function handOf(cards: readonly number[], dayOfDeck: number, count: BoardCount): number[] {
  const first = dayOfDeck * CARDS_A_DAY + count - 2
  return cards.slice(first, first + count)
}
