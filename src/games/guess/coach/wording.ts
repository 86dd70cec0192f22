import type { Breach } from '../../../core/rules.ts'
import { copiesText, counted, figure, listed, numberWord, ordinal } from '../../../ui/wording.ts'
import type { Lesson, Option } from '../../../worker/guess-jobs.ts'

/** A chance that is not certain is never rounded up to look so. */
export function chanceText(chance: number): string {
  return `${chance > 0.99 ? Math.floor(1000 * chance) / 10 : Math.round(100 * chance)}%`
}

/** Where a guess leads with good play, on average and itself included. */
export function outlookText({ guesses, winChance }: Option): string {
  if (winChance < 1) return `wins ${chanceText(winChance)} of the time`
  return guesses === 1 ? 'wins at once' : `${guesses.toFixed(2)} guesses to finish`
}

export function skillName(skill: number): string {
  if (skill === 100) return 'Perfect'
  if (skill >= 90) return 'Sharp'
  if (skill >= 75) return 'Good'
  return skill >= 50 ? 'Fair' : 'Costly'
}

export function luckName(luck: number): string {
  if (luck >= 85) return 'Very lucky'
  if (luck > 60) return 'Lucky'
  if (luck >= 40) return 'About even'
  return luck > 15 ? 'Unlucky' : 'Very unlucky'
}

const upper = (text: string): string => text.toUpperCase()

export function lessonText(lesson: Lesson): string {
  switch (lesson.kind) {
    case 'only-word':
      return 'It was the only answer left, and you found it.'
    case 'well-chosen-win':
      return lesson.among === 2
        ? 'Two words were left, so it was a coin toss, and you won it.'
        : `One chance in ${figure(lesson.among)}, and a sound guess even if it had missed.`
    case 'fair-try':
      return `A fair try: it was as likely as ${lesson.among === 2 ? 'the other word' : `any of the ${lesson.among} words`} left.`
    case 'good-probe':
      return `It could not win, but it was worth a row: ${splitText(lesson.among, lesson.groups)}.`
    case 'good-split':
      return lesson.groups === lesson.among
        ? `Well chosen: ${splitText(lesson.among, lesson.groups)}.`
        : `Well chosen: whatever its clues, at most ${figure(lesson.largest)} of the ${counted(lesson.among, 'word')} would be left.`
    case 'ignored-clue':
      return ignoredText(lesson.breach)
    case 'unlikely-answer':
      return `${upper(lesson.word)} fitted the clues, but it is not one of the usual answers, which leave out plain plurals and rarer words.`
    case 'look-alikes':
      return `With ${lesson.among} words like ${upper(lesson.shape)}, test several letters at once: ${upper(lesson.better)} tries ${listed(lesson.letters.map(upper))}.`
    case 'risked-loss':
      return `With rows running out, safety comes first: ${upper(lesson.better)} wins ${chanceText(lesson.betterWinChance)} of the time, and this ${chanceText(lesson.winChance)}.`
    case 'could-have-won':
      return `${upper(lesson.better)} splits the ${counted(lesson.among, 'word')} as finely, and might also have been the answer.`
    case 'repeated-letter':
      return `A second ${upper(lesson.letter)} tells you little this early: five different letters find out more.`
    case 'rare-letter':
      return lesson.holders === 0
        ? `None of the ${counted(lesson.among, 'word')} left had ${upper(lesson.letter)} in it, so that tile could tell you nothing.`
        : `${upper(lesson.letter)} is in only ${lesson.holders} of the ${counted(lesson.among, 'word')}, so that tile seldom tells you anything.`
    case 'telling-letter':
      return `${upper(lesson.letter)} was the letter to test: it is in ${figure(lesson.holders)} of the ${counted(lesson.among, 'word')}, so any clue for it rules out many.`
    case 'vowel-heavy':
      return `With ${numberWord(lesson.vowels)} vowels there is little room for consonants, and they are what tells words apart.`
    case 'more-groups':
      return `${upper(lesson.better)} tells more words apart: its clues sort them into ${lesson.betterGroups} groups, and yours into ${lesson.groups}.`
    case 'easier-groups':
      return `This splits the words well, but the groups that ${upper(lesson.better)} leaves are quicker to finish.`
  }
}

function splitText(among: number, groups: number): string {
  return groups === among
    ? `each of the ${counted(among, 'word')} left gives it different clues`
    : `it splits ${counted(among, 'word')} into ${counted(groups, 'group')}`
}

function ignoredText(breach: Breach): string {
  const row = `Row ${breach.row + 1}`
  switch (breach.kind) {
    case 'repeated-word':
      return `${row} had already tried ${upper(breach.word)}.`
    case 'moved-letter':
      return `${row} had shown that ${upper(breach.letter)} is ${ordinal(breach.position)}.`
    case 'ruled-out-place':
      return `${row} had shown that ${upper(breach.letter)} is not ${ordinal(breach.position)}.`
    case 'too-few-copies':
      return breach.copies === 1
        ? `${row} had shown that ${upper(breach.letter)} is in the word.`
        : `${row} had shown there are ${copiesText(breach.copies, breach.letter)}.`
    case 'too-many-copies':
      return `${row} had shown there ${breach.copies > 1 ? 'are' : 'is'} ${breach.copies > 0 ? 'only ' : ''}${copiesText(breach.copies, breach.letter)}.`
  }
}
