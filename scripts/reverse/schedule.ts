// Draws each date's puzzles at the two levels that are not its weekday's. It was run once: a date's puzzle never
// changes, so it will not overwrite its output.
import { writeFileSync } from 'node:fs'
import { CYCLE_LENGTH, FIRST_DAY, weekday } from '../../src/core/days.ts'
import { seededRandom, shuffled } from '../../src/core/random.ts'
import { RULES, type Rule } from '../../src/core/rules.ts'
import { weekdayLevel } from '../../src/core/variant.ts'
import type { Word } from '../../src/core/word.ts'
import { generatePuzzle, type Level } from '../../src/solver/reverse/generate.ts'
import { runToEnd } from '../../src/solver/search.ts'
import { readLexicon, readList } from '../words/read.ts'
import { lineOf, readSchedule, schedulePath } from './lines.ts'

const DAYS_FROM_GUESS = 366
const DAYS_FROM_ITSELF = 180
const SATURDAY = 5

/** The middle of each level's band, so that times at one level can be compared. */
const EFFORTS: Record<Rule, Level['effort']> = { free: [50, 120], hard: [180, 480], strict: [600, 2000] }

const lexicon = readLexicon()
const random = seededRandom(20_260_103)
const teaching = readList('teaching')
const guessIndexes = new Map(readList('guess-schedule').map((word, index) => [word, index]))
const answers = lexicon.answers.filter((word) => !teaching.includes(word))

const uses = new Map(answers.map((word): [Word, { index: number; rule: Rule }[]] => [word, []]))
const drawn = new Set<string>()
for (const [index, puzzle] of readSchedule('reverse-schedule').entries()) {
  uses.get(puzzle.answer)?.push({ index, rule: weekdayLevel(FIRST_DAY + index) })
  drawn.add(lineOf(puzzle))
}

function daysBetween(one: number, other: number): number {
  const gap = Math.abs(one - other)
  return Math.min(gap, CYCLE_LENGTH - gap)
}

/** The answers that the date may have: those new to the level first, and then the least used. */
function answersFor(index: number, rule: Rule): Word[] {
  const wear = (word: Word): number =>
    (uses.get(word) ?? []).reduce((sum, use) => sum + (use.rule === rule ? 3 : 1), 0)
  const allowed = answers.filter((word) => {
    const guessIndex = guessIndexes.get(word)
    if (guessIndex !== undefined && daysBetween(guessIndex, index) <= DAYS_FROM_GUESS) return false
    return uses.get(word)?.every((use) => daysBetween(use.index, index) > DAYS_FROM_ITSELF)
  })
  return shuffled(allowed, random)
    .map((word) => ({ word, wear: wear(word) }))
    .sort((a, b) => a.wear - b.wear)
    .map(({ word }) => word)
}

/** Answers that yielded no puzzle at a level, and are not tried for it again. */
const unsuited: Record<Rule, Set<Word>> = { free: new Set(), hard: new Set(), strict: new Set() }

function draw(index: number, rule: Rule): string {
  const lengths = weekday(FIRST_DAY + index) >= SATURDAY ? [5, 4] : [4, 5]
  for (const answer of answersFor(index, rule).filter((word) => !unsuited[rule].has(word))) {
    const generated = runToEnd(
      generatePuzzle(lexicon, [answer], { rule, lengths, effort: EFFORTS[rule] }, random),
    )
    const line = generated && lineOf(generated.puzzle)
    if (!line) unsuited[rule].add(answer)
    if (!line || drawn.has(line)) continue
    drawn.add(line)
    uses.get(answer)?.push({ index, rule })
    return line
  }
  throw new Error(`No answer is left that suits puzzle ${index + 1} under ${rule}.`)
}

const dates: string[][] = []
for (const index of shuffled([...Array(CYCLE_LENGTH).keys()], random)) {
  const others = RULES.filter((rule) => rule !== weekdayLevel(FIRST_DAY + index))
  dates[index] = others.map((rule) => draw(index, rule))
}
writeFileSync(schedulePath('reverse-other-levels'), `${dates.flat().join('\n')}\n`, { flag: 'wx' })
