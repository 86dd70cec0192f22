// `tsx scripts/boards/schedule.ts [LANGUAGE...]` draws boards-swaps.txt, after the Guess and Reverse schedules. They
// are frozen, so it gives the same file again.
import { writeFileSync } from 'node:fs'
import { CARDS_A_DAY, deckOfSize, swap } from '../../src/core/boards-deal.ts'
import { pick, seededRandom } from '../../src/core/random.ts'
import { fiveLettersIn, type PackId } from '../../src/core/word-pack.ts'
import { readSchedule } from '../reverse/lines.ts'
import { dataPath, languagesAskedFor, readList } from '../words/read.ts'
import { daysApart } from '../words/schedule.ts'

const CLEAR_OF_GUESS = 30
const CLEAR_OF_REVERSE = 2
const CLEAR_OF_ITSELF = 14
const MOST_TRIES = 5000

/** A line for each deck: its swaps, in base 36. */
function drawSwaps(pack: PackId): string[] {
  const answers = readList('guess-schedule', pack)
  const cycle = answers.length
  if (cycle % CARDS_A_DAY !== 0) throw new Error(`A cycle of ${cycle} is no multiple of ${CARDS_A_DAY}.`)
  // For each card, the days of the cycle on which each game has its word.
  const inReverse = answers.map((): number[] => [])
  const inBoards = answers.map((): number[] => [])
  for (const [day, { answer }] of readSchedule('reverse-schedule', pack).entries())
    inReverse[answers.indexOf(answer)]?.push(day)
  for (const [line, { answer }] of readSchedule('reverse-other-levels', pack).entries())
    inReverse[answers.indexOf(answer)]?.push(Math.floor(line / 2))

  const suits = (card: number, day: number): boolean =>
    daysApart(card, day, cycle) > CLEAR_OF_GUESS &&
    (inReverse[card] ?? []).every((other) => daysApart(other, day, cycle) > CLEAR_OF_REVERSE) &&
    (inBoards[card] ?? []).every((other) => daysApart(other, day, cycle) > CLEAR_OF_ITSELF)

  const random = seededRandom(1)
  return Array.from({ length: CARDS_A_DAY }, (_, deck) => {
    const cards = deckOfSize(cycle, deck, [])
    const dayOf = (place: number): number => Math.floor((deck * cycle + place) / CARDS_A_DAY)
    const fits = (from: number, to: number): boolean => suits(cards[from] ?? 0, dayOf(to))
    const swaps: number[] = []
    for (const place of cards.keys()) {
      for (let tries = 0; tries < MOST_TRIES && !fits(place, place); tries++) {
        const other = Math.floor(random() * cycle)
        if (!fits(place, other) || !fits(other, place)) continue
        swap(cards, place, other)
        swaps.push(place, other)
      }
    }
    const spoilt = [...cards.keys()].filter((place) => !fits(place, place))
    for (const [place, card] of cards.entries())
      if (!spoilt.includes(place)) inBoards[card]?.push(dayOf(place))
    for (const place of spoilt) {
      const standIn = pick(
        [...answers.keys()].filter((card) => suits(card, dayOf(place))),
        random,
      )
      if (standIn === undefined) throw new Error(`No answer suits day ${dayOf(place) + 1} of Boards.`)
      inBoards[standIn]?.push(dayOf(place))
      swaps.push(place, cycle + standIn)
    }
    return swaps.map((place) => place.toString(36)).join(' ')
  })
}

for (const pack of languagesAskedFor().map(fiveLettersIn))
  writeFileSync(dataPath('boards-swaps', pack), `${drawSwaps(pack).join('\n')}\n`)
