// The review of one round.
import type { ComponentChildren } from 'preact'
import type { Rule } from '../../core/rules.ts'
import { countedNoun, ignoredClue, lesson } from './coach-lessons.ts'
import { counted, number, numberWord, percent } from './grammar.ts'
import { names } from './names.ts'

/** The words compared in a row's details. Where the search was cut short, "best" is only the best found. */
const optionNames = (best: string) => ({
  yours: 'yours',
  yoursAndBest: `yours, and the ${best}`,
  yoursAndBestEveryday: `yours, and the ${best} everyday word`,
  bestEveryday: `${best} everyday word`,
  best,
  bestAndEveryday: `${best}, and an everyday word`,
  fitting: 'better, and fits the clues',
})

export const review = {
  title: 'The coach',
  /** Such as "Guess, Daily 359: RAZOR". */
  lead: (variant: string, puzzle: string, answer: string) => `${variant}, ${puzzle}: ${answer.toUpperCase()}`,
  unfinished: {
    title: 'Nothing to coach yet',
    detail: 'The coach looks at rounds that were finished on this device.',
  },
  toBoard: 'The board',
  failed: 'The coach could not look at this round. Reload the page to try again.',
  search: 'Search',
  searching: 'Looking for better guesses…',
  judgedUnder: (rule: Rule) => `Judged under the ${names.rule[rule]} rule.`,
  how: 'How?',
  hindsight:
    'This word is not a likely answer, so the coach adds it to the answers that it counts, with hindsight. Its scores may be harsh.',

  rings: {
    skill: 'Skill',
    luck: 'Luck',
    usual: (skill: number) => `your usual: ${skill}`,
    unavailable: 'not available',
    skills: { perfect: 'perfect', sharp: 'sharp', good: 'good', fair: 'fair', costly: 'costly' },
    lucks: {
      veryLucky: 'very lucky',
      lucky: 'lucky',
      even: 'about even',
      unlucky: 'unlucky',
      veryUnlucky: 'very unlucky',
    },
  },

  row: {
    list: 'Your guesses',
    label: (row: number, word: string) => `Row ${row}, ${word.toUpperCase()}`,
    solved: 'Solved',
    left: (count: number) => `${number(count)} left`,
    /** Under "3 left": how many there were before. */
    from: (count: number) => `from ${number(count)}`,
    skill: (score: ComponentChildren) => <>Skill {score}</>,
    luck: (score: ComponentChildren) => <>Luck {score}</>,
    details: 'Details',
    weighing: 'Weighing this guess…',
    gamblePaidOff: 'The gamble paid off.',
    lesson,
    ignoredClue,
    better: (word: string) => `Better: ${word.toUpperCase()}`,
    betterOnAverage: (word: string) => `Better on average: ${word.toUpperCase()}`,
    aShadeBetter: (word: string) => `A shade better: ${word.toUpperCase()}`,
    nothingBetter: 'The coach found nothing better.',
  },

  detail: {
    amongRarerWords: 'Its skill and luck are judged among the rarer words that fitted.',
    noLuck: (hindsight: boolean) =>
      `No luck was involved: every ${countedNoun(hindsight)} gives it the same clues.`,
    /** `left` is 0 for a guess that won. */
    luck(average: number, left: number, hindsight: boolean): string {
      const words = Number.isInteger(average)
        ? counted(average, countedNoun(hindsight))
        : `${number(average, 1)} ${countedNoun(hindsight)}s`
      return `This guess leaves ${words} on average, and ${left === 0 ? 'it won' : `it left ${number(left)}`}.`
    },
    strips:
      "Each strip is cut into groups of words that earn the same clues, with the answer's in colour. Finer is better.",
    options: optionNames('best'),
    optionsFound: optionNames('best found'),
    groups: (count: number, largest: number) =>
      `${counted(count, 'group')}, the largest of ${number(largest)}`,
    /** The mean number of guesses from here, this one included. */
    outlook: ({ guesses, winChance }: { guesses: number; winChance: number }) =>
      `${number(guesses, 2)} guesses to finish${winChance < 1 ? `, loses ${percent(1 - winChance)}` : ''}`,
    before: (count: number, hindsight: boolean) =>
      `${counted(count, countedNoun(hindsight))} before this guess`,
    beforeList: 'Words before this guess',
    after: (count: number, hindsight: boolean) => `${counted(count, countedNoun(hindsight))} after it`,
    afterList: 'Words after this guess',
    groupSize: (count: number) => counted(count, 'word'),
    groupList: 'Words with these clues',
    smallerGroups: (count: number) => `Show smaller groups (${count})`,
  },

  /** The coach's own game against the same answer. */
  line: {
    title: 'How the coach would have played',
    vocabulary: "The coach's words",
    vocabularies: { everyday: 'Everyday', any: 'Any word' },
    board: "The coach's guesses",
    row: (row: number, word: string) => `The coach's row ${row}, ${word.toUpperCase()}`,
    hiddenRow: (row: number) => `The coach's row ${row}, a word not shown`,
    playing: 'Playing…',
    lost: 'This word would have beaten the coach.',
    faster: (rows: number) => `The coach solves it in ${numberWord(rows)}.`,
    level: (rows: number) => `The coach solves it in ${numberWord(rows)}, just as you did.`,
    slower: (rows: number) => `The coach solves it in ${numberWord(rows)}, so you beat it.`,
  },

  wordList: {
    showMore: (count: number) => `Show ${count} more`,
    showSomeOf: (count: number, rest: number) => `Show ${count} of ${number(rest)} more`,
    showHidden: (count: number) => `Show ${counted(count, 'word')} that may offend`,
    hidden: (count: number) => `Not shown: ${counted(count, 'word')} that may offend.`,
  },
}
