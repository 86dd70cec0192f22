// A game from another app, brought in as a screenshot or a share text.
import type { Day } from '../../core/days.ts'
import { dates } from './dates.ts'
import { numberWord } from './grammar.ts'

const upper = (word: string) => word.toUpperCase()

export const screenshot = {
  /** The button that picks a picture. */
  field: 'Screenshot',
  about: 'It is read on this device, and never stored or sent. Or type the words:',
  reading: 'Reading your screenshot…',
  tooManyBytes: (limit: number) =>
    `That picture is over the limit of ${limit} MB. Crop it, or type your guesses.`,
  tooManyPixels: (limit: number) =>
    `That picture is over the limit of ${limit} megapixels. Crop it, or type your guesses.`,
  undecodable: 'This browser cannot open that file as a picture. Try a PNG or JPEG, or type your guesses.',
  failed: 'That picture could not be read just now. Try again, or type your guesses.',
  refusals: {
    'no-board': 'No board with letters was found in that picture. Try another, or type your guesses.',
    'covered-board':
      'Something covers that board. Close it and take another screenshot, or type your guesses.',
    'several-boards': 'That picture has more than one board. Crop it to one, or type your guesses.',
    'too-many-rows': 'That board has more than six rows, and the coach reviews games of up to six.',
  },

  title: 'Is this your game?',
  board: 'The board as it was read',
  tapToCorrect: 'Tap any tile to correct it.',
  /** With `hasChoices`, words to pick from follow. */
  doubtfulRow: (row: number, hasChoices: boolean) =>
    hasChoices ? `Which word is row ${row}?` : `Row ${row} was hard to read.`,
  otherWord: 'Other',
  correctRow: 'Correct it',
  doubts: {
    'rows-above': 'Rows may be hidden above these. If any are missing, type the game instead.',
    'rows-below': 'Rows may be hidden below these. If any are missing, type the game instead.',
    colours: 'The colours were hard to tell apart. Check the clues.',
    'clues-clash': 'No word in our list fits all of these clues. Check each row.',
    'unknown-words': 'Most of these words are not in our list. Check the letters and the language.',
  },
  lost: 'These six guesses did not find the word. What was it?',
  unfinished: 'This game is not over. The solver can show what still fits.',
  toSolver: 'Open in the solver',
  misfit: (row: number, answer: string) =>
    `The clues of row ${row} do not fit the answer ${upper(answer)}. Tap a marked tile to correct it.`,
  typeInstead: 'Type it instead',
  language: 'Language of the words',

  /** The dialog in which one row is corrected. */
  row: {
    title: (row: number) => `Row ${row}`,
    word: 'Word',
    clues: 'Clues',
    tapForClue: 'Tap a tile to change its clue.',
    done: 'Done',
  },
}

/** A pasted result has coloured squares, but no letters. */
export const sharedGrid = {
  board: 'The grid that you pasted',
  ask: 'A shared result has no words. Type the answer and your guesses, and each is checked against its row.',
  /** Fills in the word with which the player usually starts. */
  opener: (word: string) => `Start with ${upper(word)}`,
  remove: 'Remove grid',
  misfit: (word: string, row: number, answer: string) =>
    `${upper(word)} does not earn the clues of row ${row} against ${upper(answer)}.`,
  wrongCount: (rows: number, guesses: number) =>
    `The grid has ${numberWord(rows)} row${rows === 1 ? '' : 's'}, and you have typed ${numberWord(guesses)} word${guesses === 1 ? '' : 's'}.`,
  faults: {
    'no-grid': 'That shared result has no grid of one whole game. Type your guesses instead.',
    several: 'That holds more than one result. Paste only yours, or type your guesses.',
  },
}

/** Which day's Wordle a game was. `puzzle` is a name such as "Wordle 2,016". */
export const wordleDay = {
  today: "Today's Wordle",
  /** Takes back the day that was chosen. */
  clear: 'No day',
  anotherDay: 'Another day',
  date: 'Date',
  outOfRange: (first: Day) => `Pick a day from ${dates.long(first)} to today.`,
  unchosen: 'Was it Wordle? Pick its day to count it in your groups.',
  chosen: (puzzle: string, day: Day) => `${puzzle}, ${dates.withWeekday(day)}. It counts in your groups.`,
  conflict: {
    title: (day: Day) => `Was it the Wordle of ${dates.withWeekday(day)}?`,
    keptGame: (answer: string) =>
      `You have kept another game for that day, with the answer ${upper(answer)}. This one would take its day.`,
    groupAnswer: (group: string, answer: string) => `In ${group}, that day's answer is ${upper(answer)}.`,
    groupResult: (group: string) => `In ${group}, you already have another result for that day.`,
    thisDay: 'Yes, that day',
    noDay: 'Keep it with no day',
  },
}
