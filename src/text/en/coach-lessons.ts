// The sentence under each row of a review. tests/coach/sentences.test.ts checks that each is true.
import type { Breach } from '../../core/rules.ts'
import type { Lesson } from '../../worker/guess-jobs.ts'
import { and, copies, counted, number, numberWord, ordinal, percent } from './grammar.ts'

const upper = (word: string) => word.toUpperCase()

/** With hindsight the coach also counts an answer that is not a likely one, so it must not call the words that. */
export const countedNoun = (hindsight: boolean) => (hindsight ? 'answer' : 'likely answer')

/** The earlier clue that a guess went against. */
export function ignoredClue(breach: Breach): string {
  const row = `Row ${breach.row + 1}`
  switch (breach.kind) {
    case 'repeated-word':
      return `${row} had already tried ${upper(breach.word)}.`
    case 'moved-letter':
      return `${row} had shown that the ${upper(breach.letter)} is ${ordinal(breach.position)}.`
    case 'ruled-out-place':
      return `${row} had shown that the ${upper(breach.letter)} is not ${ordinal(breach.position)}.`
    case 'too-few-copies':
      return breach.copies === 1
        ? `${row} had shown that the letter ${upper(breach.letter)} is in the word.`
        : `${row} had shown there are at least ${copies(breach.copies, breach.letter)}.`
    case 'too-many-copies':
      return `${row} had shown there ${breach.copies > 1 ? 'are' : 'is'} ${breach.copies > 0 ? 'only ' : ''}${copies(breach.copies, breach.letter)}.`
  }
}

const few = (holders: number) => (holders === 0 ? 'None' : `Only ${number(holders)}`)

const finer = ({ better, groups, betterGroups }: Extract<Lesson, { betterGroups: number }>) =>
  `${upper(better)} tells more words apart: it can get ${number(betterGroups)} different rows of clues, and yours ${number(groups)}.`

/** `among` is how many words were left, and `holders` how many of them have the letter. */
export function lesson(lesson: Lesson, hindsight: boolean): string {
  const noun = countedNoun(hindsight)
  const many = (count: number): string => counted(count, noun)
  const split = (among: number, groups: number): string =>
    groups === among
      ? `each of the ${many(among)} gives it different clues`
      : `the ${many(among)} give it ${number(groups)} different rows of clues`
  switch (lesson.kind) {
    case 'only-word':
      return 'No other word in our list fitted.'
    case 'last-answer':
      return `The only ${noun} left.`
    case 'well-chosen-win':
      return lesson.among === 2
        ? `Two ${noun}s were left: a coin toss, and you won it.`
        : `One of ${many(lesson.among)}, and a sound guess even if it had missed.`
    case 'fair-try':
      return `A fair try: it was one of ${many(lesson.among)}.`
    case 'good-probe':
      return `It could not win, but it was worth a row: ${split(lesson.among, lesson.groups)}.`
    case 'good-split':
      return lesson.groups === lesson.among
        ? `Well chosen: ${split(lesson.among, lesson.groups)}.`
        : `Well chosen: whatever its clues, at most ${number(lesson.largest)} of the ${many(lesson.among)} would be left.`
    case 'nothing-to-offer':
      return 'The coach has no better word to offer.'
    case 'rarer-words':
      return lesson.isFault
        ? 'No likely answer fitted. Among the rarer words that did, this was not the best guess.'
        : 'No likely answer fitted. Among the rarer words that did, this was a sound guess.'
    case 'ignored-clue':
      return ignoredClue(lesson.breach)
    case 'unlikely-answer':
      return `${upper(lesson.word)} fitted the clues, but is not a likely answer. Those leave out rare words and, in English, plain plurals and past forms.`
    case 'look-alikes':
      return `With ${many(lesson.among)} like ${upper(lesson.shape)}, test several letters at once: ${upper(lesson.better)} tries ${and(lesson.letters.map(upper))}.`
    case 'risked-loss':
      return `${lesson.areRowsRunningOut ? 'With rows running out, safety comes first' : 'Look ahead'}: even with the coach playing on, this loses ${percent(1 - lesson.winChance)} of the time. ${upper(lesson.better)} is safer.`
    case 'repeated-letter':
      return `${few(lesson.holders)} of the ${many(lesson.among)} had a second ${upper(lesson.letter)}: try a new letter instead.`
    case 'rare-letter':
      return `${few(lesson.holders)} of the ${many(lesson.among)} had the letter ${upper(lesson.letter)}, so that tile did little.`
    case 'telling-letter':
      return `The letter ${upper(lesson.letter)} was worth testing: ${number(lesson.holders)} of the ${many(lesson.among)} had it, so any clue for it rules out many.`
    case 'vowel-heavy':
      return `With ${numberWord(lesson.vowels)} vowels there is little room for consonants. ${finer(lesson)}`
    case 'more-groups':
      return finer(lesson)
    case 'easier-groups':
      return `This tells at least as many words apart as ${upper(lesson.better)}, but those that it leaves take longer to finish.`
  }
}
