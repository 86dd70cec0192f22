import type { Rule } from '../../core/rules.ts'
import { review } from './coach-review.tsx'
import { screenshot, sharedGrid, wordleDay } from './coach-screenshot.ts'
import { trends } from './coach-trends.tsx'
import { counted, number, numberWord } from './grammar.ts'
import { names } from './names.ts'

const upper = (word: string) => word.toUpperCase()
const letters = (count: number) => `${numberWord(count)} letter${count === 1 ? '' : 's'}`

export const coach = {
  review,
  trends,
  screenshot,
  sharedGrid,
  wordleDay,

  home: {
    title: 'Coach',
    stuck: 'Stuck?',
    guessSolver: 'Guess solver',
    reverseSolver: 'Reverse solver',
    unreadable: "Your history can't be read just now, so this shows only the rounds of this visit.",
    empty: 'No rounds to learn from yet',
    welcome: (rounds: number) =>
      `Finish a round of Guess, or review a game from somewhere else. After ${rounds} rounds the coach names the habit that costs you most, and helps you train it. It all stays on this device.`,
    play: "Play today's Guess",
    help: 'How it judges',
  },

  /** The form for a game that was played in another app. */
  form: {
    title: 'Played somewhere else?',
    another: 'Another game?',
    guesses: 'Guesses',
    guessesHint: 'Winning word last',
    answer: 'Answer',
    answerHint: 'If you lost',
    rule: 'Rule',
    submit: 'Review',
    empty: 'Type your guesses, with the winning word last.',
    tooLong: 'That is too long for one game. Type only the words.',
    wrongLength: (word: string, length: number, shortest: number, longest: number) =>
      `${upper(word)} has ${letters(length)}. Type words of ${shortest < longest ? `${numberWord(shortest)} to ` : ''}${numberWord(longest)} letters, with spaces between.`,
    mixedLengths: (first: string, odd: string) =>
      `${upper(first)} has ${letters(first.length)}, but ${upper(odd)} has ${numberWord(odd.length)}.`,
    severalAnswers: 'The answer is one word.',
    tooMany: (guesses: number, hasAnswer: boolean) =>
      `That is ${guesses} guesses, and a game has six at most.${hasAnswer ? '' : ' If you lost, put the word under Answer.'}`,
    needsAnswer: 'Type the answer: these six guesses did not find it.',
    wonEarlier: (answer: string, row: number) =>
      `${upper(answer)} won on row ${row}, but more guesses follow it.`,
    tooFew: (guesses: number, answer: string) =>
      `A lost game has six guesses, and this has ${numberWord(guesses)}. If you found ${upper(answer)}, add it as your last guess.`,
  },

  /** The review of such a game. */
  elsewhere: {
    badLink: { title: 'Nothing to review', detail: 'This link does not hold a finished game.' },
    won: (answer: string, guesses: number) => `${upper(answer)} in ${numberWord(guesses)}`,
    lost: (answer: string) => `${upper(answer)}, not found`,
    edit: 'Edit',
    breaksRule: (row: number, rule: Rule) => `Row ${row} breaks the ${names.rule[rule]} rule.`,
    judgedInstead: (rule: Rule) => `So this game is judged under ${names.rule[rule]}.`,
    keep: 'Keep game',
    kept: 'Kept',
    remove: 'Remove game',
    ifKept: 'A kept game counts in your trends and backups, but in no streak.',
    isKept: 'Kept. It counts in your trends and backups, but in no streak.',
    undo: 'Undo',
  },

  /** A position from a past game, played again. */
  drill: {
    start: 'Play that position again',
    badLink: { title: 'Nothing to play', detail: 'This link does not hold a position from a game.' },
    name: (rule: Rule) => `Drill · ${names.rule[rule]} rule`,
    result: 'Result',
    comparing: 'Comparing…',
    failed: 'The coach could not compare',
    verdicts: {
      'same-guess': 'The same guess',
      'same-habit': 'The same habit again',
      better: 'Better this time',
      'as-good': 'As good as last time',
      worse: 'Not better this time',
    },
    sameGuess: (word: string) => `You played ${upper(word)} last time too.`,
    skills: (word: string, skill: number, oldWord: string, oldSkill: number) =>
      `${upper(word)} has skill ${skill}, and ${upper(oldWord)} had ${oldSkill}.`,
    losses: (word: string, guesses: number, oldWord: string, oldGuesses: number) =>
      `${upper(word)} gives away ${number(guesses, 2)} guesses, and ${upper(oldWord)} gave away ${number(oldGuesses, 2)}.`,
    before: 'Before',
    now: 'Now',
    won: (guesses: number, hadHelp: boolean) =>
      `Solved in ${numberWord(guesses)}${hadHelp ? ', with help' : ''}.`,
    lost: (answer: string) => `It was ${upper(answer)}.`,
    notCounted: 'Drills count in no stats.',
    done: 'Done',
  },

  /** The two buttons under the board in Practice. */
  practice: {
    wordsLeft: 'Words left',
    left: (count: number) => `${counted(count, 'word')} left`,
    aboutWordsLeft: 'The likely answers that fit your clues, commonest first. Rarer words may fit too.',
    hint: 'Hint',
    try: (word: string) => `Try ${upper(word)}`,
    why: (word: string) => `Why ${upper(word)}?`,
    thinking: 'Thinking…',
    unavailable: 'Not available',
  },
}
