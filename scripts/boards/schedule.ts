// Draws src/words/data/boards-swaps.txt. The schedule is frozen: this says how it was made, and gives the same file again.
import { readFileSync, writeFileSync } from 'node:fs'
import { CARDS_A_DAY, DAYS_A_DECK, deckOf, swap } from '../../src/core/boards-deal.ts'
import { CYCLE_LENGTH } from '../../src/core/days.ts'
import { seededRandom } from '../../src/core/random.ts'
import { readList } from '../words/read.ts'

const CLEAR_OF_GUESS = 30
const CLEAR_OF_REVERSE = 2
const CLEAR_OF_ITSELF = 14

const dataFile = (name: string): URL => new URL(`../../src/words/data/${name}.txt`, import.meta.url)

function daysApart(one: number, other: number): number {
  const gap = Math.abs(one - other)
  return Math.min(gap, CYCLE_LENGTH - gap)
}

/** For each card, the days of the cycle on which a Reverse has its word. */
function reverseDays(): number[][] {
  const cards: string[] = readList('guess-schedule')
  const days = cards.map((): number[] => [])
  for (const [name, linesADay] of [
    ['reverse-schedule', 1],
    ['reverse-other-levels', 2],
  ] as const) {
    readFileSync(dataFile(name), 'utf8')
      .trim()
      .split('\n')
      .forEach((line, index) => {
        days[cards.indexOf(line.slice(0, 5))]?.push(Math.floor(index / linesADay))
      })
  }
  return days
}

const inReverse = reverseDays()
const inBoards = inReverse.map((): number[] => [])
const random = seededRandom(1)

function suits(card: number, day: number): boolean {
  return (
    daysApart(card, day) > CLEAR_OF_GUESS &&
    (inReverse[card] ?? []).every((other) => daysApart(other, day) > CLEAR_OF_REVERSE) &&
    (inBoards[card] ?? []).every((other) => daysApart(other, day) > CLEAR_OF_ITSELF)
  )
}

function swapsFor(deck: number): number[] {
  const cards = deckOf(deck, [])
  const dayOf = (place: number): number => deck * DAYS_A_DECK + Math.floor(place / CARDS_A_DAY)
  const fits = (from: number, to: number): boolean => suits(cards[from] ?? 0, dayOf(to))
  const swaps: number[] = []
  for (const place of cards.keys()) {
    while (!fits(place, place)) {
      const other = Math.floor(random() * cards.length)
      if (!fits(place, other) || !fits(other, place)) continue
      swap(cards, place, other)
      swaps.push(place, other)
    }
  }
  for (const [place, card] of cards.entries()) inBoards[card]?.push(dayOf(place))
  return swaps
}

const lines = Array.from({ length: CYCLE_LENGTH / DAYS_A_DECK }, (_, deck) =>
  swapsFor(deck)
    .map((place) => place.toString(36))
    .join(' '),
)
writeFileSync(dataFile('boards-swaps'), `${lines.join('\n')}\n`)
