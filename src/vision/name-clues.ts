import { CLUES, type Clue, type Clues, isSolved, score } from '../core/score.ts'
import type { Word } from '../core/word.ts'
import { type Colour, difference } from './picture.ts'

// A dimmed screen, a wide gamut or another game's taste shifts every colour. So the board's own colours are grouped,
// and each group is named by its hue and by which naming some answer could have given.

/** Clue colours are much further apart than this. */
const SAME_CLUE = 16
const MOST_GROUPS = 4

// What speaks against a naming, on one scale with `hueCosts`.
const SHARED_CLUE = 1.5
const UNFIT_ROW = 1.2
const NO_WORD_FITS = 1.5
const PLAYED_ON_AFTER_WIN = 4
const CLEAR_LEAD = 0.8

export interface NamedClues {
  readonly rows: readonly Clues[]
  /** No other naming comes close. */
  readonly isClear: boolean
}

interface Group {
  readonly colour: Colour
  size: number
}

/** `words` are those that were read for certain. */
export function nameClues(
  fills: readonly (readonly Colour[])[],
  words: readonly (Word | undefined)[],
  accepted: readonly Word[],
): NamedClues {
  const all = groupsOf(fills.flat())
  const groups = all.slice(0, MOST_GROUPS)
  const distanceTo = (fill: Colour): number[] => groups.map(({ colour }) => difference(colour, fill))
  const places = fills.map((row) =>
    row.map(distanceTo).map((distances) => distances.indexOf(Math.min(...distances))),
  )
  const namings = groups
    .reduce<Clue[][]>((names) => names.flatMap((start) => CLUES.map((clue) => [...start, clue])), [[]])
    .map((names) => ({
      rows: places.map((row) => row.map((place) => names[place] ?? 'absent')),
      cost:
        groups.reduce((sum, { colour }, place) => sum + hueCosts(colour)[names[place] ?? 'absent'], 0) +
        SHARED_CLUE * (names.length - new Set(names).size),
    }))
    .sort((a, b) => a.cost - b.cost)

  let [best, least, next] = [[] as Clues[], Infinity, Infinity]
  for (const { rows, cost: byHue } of namings) {
    if (byHue >= Math.min(next, least + CLEAR_LEAD)) break
    const cost = byHue + misfit(rows, words, accepted)
    next = Math.min(next, Math.max(cost, least))
    if (cost < least) [best, least] = [rows, cost]
  }
  return { rows: best, isClear: next - least >= CLEAR_LEAD && all.length <= MOST_GROUPS }
}

/** The largest first. */
function groupsOf(colours: readonly Colour[]): Group[] {
  const groups: Group[] = []
  for (const colour of colours) {
    const group = groups.find((other) => difference(other.colour, colour) < SAME_CLUE)
    if (group) group.size++
    else groups.push({ colour, size: 1 })
  }
  return groups.sort((a, b) => b.size - a.size)
}

function misfit(
  rows: readonly Clues[],
  words: readonly (Word | undefined)[],
  accepted: readonly Word[],
): number {
  if (rows.slice(0, -1).some(isSolved)) return PLAYED_ON_AFTER_WIN
  const answer = isSolved(rows.at(-1) ?? []) ? words.at(-1) : undefined
  if (answer) return UNFIT_ROW * words.filter((word, row) => word && !earns(word, answer, rows[row])).length
  return someWordFits(rows, words, accepted) ? 0 : NO_WORD_FITS
}

export function earns(word: Word, answer: Word, clues: readonly (Clue | undefined)[] = []): boolean {
  return score(word, answer).every((clue, position) => clue === (clues[position] ?? clue))
}

export function someWordFits(
  rows: readonly Clues[],
  words: readonly (Word | undefined)[],
  accepted: readonly Word[],
): boolean {
  return accepted.some((answer) => words.every((word, row) => !word || earns(word, answer, rows[row])))
}

/** Up to each hue, what it costs to call a full colour correct, and present. Orange is correct in high contrast. */
const HUES = [
  { name: 'orange', upTo: 29, correct: 0.2, present: 1 },
  { name: 'yellow', upTo: 72, correct: 2, present: 0 },
  { name: 'green', upTo: 183, correct: 0, present: 2 },
  { name: 'blue', upTo: 255, correct: 1.1, present: 0.2 },
  { name: 'purple', upTo: 335, correct: 0.9, present: 0.6 },
  { name: 'red', upTo: 360, correct: 0.8, present: 1 },
]

function hueCosts([red, green, blue]: Colour): Record<Clue, number> {
  const brightest = Math.max(red, green, blue)
  const chroma = brightest - Math.min(red, green, blue)
  const angle = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI
  const hue = HUES.find(({ upTo }) => (angle + 360) % 360 <= upTo) ?? { name: 'grey', correct: 2, present: 2 }
  const within = (value: number, from: number, to: number): number =>
    Math.min(1, Math.max(0, (value - from) / (to - from)))
  // Many games' grey is a slate blue.
  const colourful =
    hue.name === 'blue'
      ? within(chroma, 35, 55)
      : within(chroma / (brightest || 1), 0.16, 0.32) * within(chroma, 8, 20)
  const costAs = (byHue: number): number => 2 * (1 - colourful) + colourful * byHue
  return { absent: 2 * colourful, present: costAs(hue.present), correct: costAs(hue.correct) }
}
