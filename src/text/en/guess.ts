import type { Rule } from '../../core/rules.ts'
import { counted, numberWord } from './grammar.ts'
import { names } from './names.ts'

export const guess = {
  /** Under the board. */
  note: {
    absentMeans: '× means not in the word, or no copy left.',
    rule: (rule: Rule) => `${names.rule[rule]} rule.`,
    task: 'Find the word in six guesses.',
    askWhy: 'Tap a tile to ask why.',
    unlisted: 'This secret word is not in the word list. It may be a name, or slang.',
  },

  /** Heard after a row is read out. */
  heard: {
    left: (guesses: number) => `${counted(guesses, 'guess', 'guesses')} left.`,
    won: (guesses: number) => `Solved in ${guesses}.`,
    lost: (answer: string) => `No guesses left. The word was ${answer}.`,
  },

  result: {
    won: (guesses: number, hadHelp: boolean) =>
      `Solved in ${numberWord(guesses)}${hadHelp ? ', with help' : ''}`,
    lost: (answer: string) => `It was ${answer}`,
    askCoach: 'Ask the coach',
  },

  /** Makes a Reverse puzzle of a finished round. */
  myGuesses: {
    title: 'Guess my guesses',
    about:
      'A friend sees your clues and the answer, and finds words that fit. Your real guesses are revealed at the end.',
    hidden: 'While this Daily is open, it stays hidden from anyone who has not finished it.',
  },
}
