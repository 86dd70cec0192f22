import type { Day, Time } from '../../core/days.ts'
import { dates } from './dates.ts'
import { counted, numberWord } from './grammar.ts'

export const today = {
  title: 'Today',
  clock: (today: Day) => `This device says it is ${dates.long(today)}, before the first puzzle.`,
  newIn: (number: number, milliseconds: number) => `No. ${number} · new in ${dates.timeLeft(milliseconds)}`,
  motto: 'Find the word. Then find the guesses.',
  midnight: (at: Time) => `Everyone gets the same puzzles, new at midnight UTC: ${dates.time(at)} for you.`,
  moreWays: 'More to play',
  /** The label of a list of every game. */
  game: 'Game',

  /** Beside each card's title. */
  pitch: {
    reverse: 'From the clues, find the guesses',
    boards: 'Several words at once',
    lengths: 'Guess, shorter or longer',
  },

  guessCard: {
    unplayed: 'Six guesses, one word',
    left: (guesses: number) => `${counted(guesses, 'guess', 'guesses')} left`,
    won: (guesses: number) => `Solved in ${numberWord(guesses)}`,
    lost: 'Not this time',
    streak: (days: number) => `${days}-day streak`,
    play: 'Play',
    goOn: 'Go on',
    result: 'Result',
  },

  /** Under a Daily's name. */
  chip: { play: 'play', goOn: 'go on' },
}
