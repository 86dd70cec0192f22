// `tsx scripts/reverse/schedule.ts [LANGUAGE...]` draws each date's three puzzles, after the Guess schedule. A date's
// puzzle never changes, so it draws only the files that a language lacks.
import { existsSync, writeFileSync } from 'node:fs'
import { FIRST_DAY, weekday } from '../../src/core/days.ts'
import { languageTraits } from '../../src/core/language/language.ts'
import { seededRandom, shuffled } from '../../src/core/random.ts'
import { RULES, type Rule } from '../../src/core/rules.ts'
import { weekdayLevel } from '../../src/core/variant.ts'
import type { Word } from '../../src/core/word.ts'
import { fiveLettersIn, type PackId } from '../../src/core/word-pack.ts'
import { generatePuzzle, type Level } from '../../src/solver/reverse/generate.ts'
import { runToEnd } from '../../src/solver/search.ts'
import { dataPath, languagesAskedFor, readLexicon, readList, readListIfThere } from '../words/read.ts'
import { daysApart } from '../words/schedule.ts'
import { lineOf, readSchedule, type ScheduleName } from './lines.ts'

const SATURDAY = 5

interface Limits {
  readonly daysFromGuess: number
  readonly daysFromItself: number
  readonly efforts: Record<Rule, Level['effort']>
}

/** English has answers enough for long gaps, and keeps to the middle of each band, so that times can be compared. */
const ENGLISH: Limits = {
  daysFromGuess: 366,
  daysFromItself: 180,
  efforts: { free: [50, 120], hard: [180, 480], strict: [600, 2000] },
}

function drawSchedules(pack: PackId): void {
  const { daysFromGuess, daysFromItself, efforts }: Limits =
    pack.language === 'en'
      ? ENGLISH
      : { daysFromGuess: 30, daysFromItself: 30, efforts: languageTraits(pack.language).reverseEfforts }
  const lexicon = readLexicon(pack)
  const random = seededRandom(20_260_103)
  const teaching = readListIfThere('teaching', pack)
  const guessIndexes = new Map(readList('guess-schedule', pack).map((word, index) => [word, index]))
  const cycle = guessIndexes.size
  const answers = lexicon.answers.filter((word) => !teaching.includes(word))
  const uses = new Map(answers.map((word): [Word, { index: number; rule: Rule }[]] => [word, []]))
  const drawn = new Set<string>()
  /** Answers that yielded no puzzle at a level, and are not tried for it again. */
  const unsuited: Record<Rule, Set<Word>> = { free: new Set(), hard: new Set(), strict: new Set() }

  /** The answers that the date may have: those new to the level first, and then the least used. */
  function answersFor(index: number, rule: Rule): Word[] {
    const wear = (word: Word): number =>
      (uses.get(word) ?? []).reduce((sum, use) => sum + (use.rule === rule ? 3 : 1), 0)
    const allowed = answers.filter((word) => {
      const guessIndex = guessIndexes.get(word)
      if (guessIndex !== undefined && daysApart(guessIndex, index, cycle) <= daysFromGuess) return false
      return uses.get(word)?.every((use) => daysApart(use.index, index, cycle) > daysFromItself)
    })
    return shuffled(allowed, random)
      .map((word) => ({ word, wear: wear(word) }))
      .sort((a, b) => a.wear - b.wear)
      .map(({ word }) => word)
  }

  function draw(index: number, rule: Rule): string {
    const lengths = weekday(FIRST_DAY + index) >= SATURDAY ? [5, 4] : [4, 5]
    for (const answer of answersFor(index, rule).filter((word) => !unsuited[rule].has(word))) {
      const generated = runToEnd(
        generatePuzzle(lexicon, [answer], { rule, lengths, effort: efforts[rule] }, random),
      )
      const line = generated && lineOf(generated.puzzle)
      if (!line) unsuited[rule].add(answer)
      if (!line || drawn.has(line)) continue
      drawn.add(line)
      uses.get(answer)?.push({ index, rule })
      return line
    }
    throw new Error(
      `No answer is left that suits puzzle ${index + 1} under ${rule}: rescale its reverseEfforts.`,
    )
  }

  function write(name: ScheduleName, rulesOn: (weekdays: Rule) => Rule[]): void {
    const dates: string[][] = []
    for (const index of shuffled([...Array(cycle).keys()], random))
      dates[index] = rulesOn(weekdayLevel(FIRST_DAY + index)).map((rule) => draw(index, rule))
    writeFileSync(dataPath(name, pack), `${dates.flat().join('\n')}\n`, { flag: 'wx' })
  }

  if (!existsSync(dataPath('reverse-schedule', pack))) write('reverse-schedule', (rule) => [rule])
  else {
    for (const [index, puzzle] of readSchedule('reverse-schedule', pack).entries()) {
      uses.get(puzzle.answer)?.push({ index, rule: weekdayLevel(FIRST_DAY + index) })
      drawn.add(lineOf(puzzle))
    }
  }
  if (!existsSync(dataPath('reverse-other-levels', pack)))
    write('reverse-other-levels', (rule) => RULES.filter((other) => other !== rule))
}

for (const pack of languagesAskedFor().map(fiveLettersIn)) drawSchedules(pack)
