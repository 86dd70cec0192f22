// Draws the Reverse schedule. It was run once: a date's puzzle never changes, so it will not overwrite its output.
import { writeFileSync } from 'node:fs'
import { CYCLE_LENGTH, FIRST_DAY, weekday } from '../../src/core/days.ts'
import { seededRandom, shuffled } from '../../src/core/random.ts'
import type { ReversePuzzle } from '../../src/core/reverse-round.ts'
import { CLUES } from '../../src/core/score.ts'
import type { Word } from '../../src/core/word.ts'
import { generatePuzzle, type Level } from '../../src/solver/reverse/generate.ts'
import { runToEnd } from '../../src/solver/search.ts'
import { readLexicon, readList } from '../words/read.ts'

const OUTPUT = new URL('../../src/words/data/reverse-schedule.txt', import.meta.url)
const DAYS_APART = 366

/** Monday to Sunday. */
const WEEK: readonly Level[] = [
  { rule: 'free', lengths: [3], effort: [25, 55] },
  { rule: 'free', lengths: [4], effort: [60, 120] },
  { rule: 'hard', lengths: [4], effort: [150, 280] },
  { rule: 'hard', lengths: [4], effort: [300, 520] },
  { rule: 'strict', lengths: [4], effort: [600, 1100] },
  { rule: 'strict', lengths: [5, 4], effort: [1150, 1900] },
  { rule: 'strict', lengths: [5], effort: [2000, 3500] },
]

const lexicon = readLexicon()
const random = seededRandom(20_260_102)
const teaching = readList('teaching')
const guessDays = new Map(readList('guess-schedule').map((word, index) => [word, index]))
const unused = new Set(shuffled(lexicon.answers, random).filter((word) => !teaching.includes(word)))

function isFarFromGuess(word: Word, index: number): boolean {
  const guessDay = guessDays.get(word)
  if (guessDay === undefined) return true
  const gap = Math.abs(guessDay - index)
  return Math.min(gap, CYCLE_LENGTH - gap) > DAYS_APART
}

const weekdayOf = (index: number): number => weekday(FIRST_DAY + index)
const lineOf = ({ answer, rows }: ReversePuzzle): string =>
  [answer, ...rows.map((clues) => clues.map((clue) => CLUES.indexOf(clue)).join(''))].join(' ')

const lines: string[] = []
const days = shuffled([...Array(CYCLE_LENGTH).keys()], random)
// The hardest days choose first, as fewer answers suit them.
for (const index of days.sort((a, b) => weekdayOf(b) - weekdayOf(a))) {
  const level = WEEK[weekdayOf(index)]
  const answers = [...unused].filter((word) => isFarFromGuess(word, index))
  const generated = level && runToEnd(generatePuzzle(lexicon, answers, level, random))
  if (!generated) throw new Error(`No answer is left that suits puzzle ${index + 1}.`)
  const { answer } = generated.puzzle
  // Those that did not suit go to the back of the queue.
  for (const passed of answers.slice(0, answers.indexOf(answer)))
    if (unused.delete(passed)) unused.add(passed)
  unused.delete(answer)
  lines[index] = lineOf(generated.puzzle)
}
writeFileSync(OUTPUT, `${lines.join('\n')}\n`, { flag: 'wx' })
