// Boards and guesses are given by their numbers, from 1. Words and letters come in capitals.
// Findings and LastWord come as the game holds them: in lower case, and counted from 0.
import type { Findings } from '../../core/boards-findings.ts'
import type { Clue } from '../../core/score.ts'
import { and, counted, number, numberWord, ordinal } from './grammar.ts'
import { names } from './names.ts'

/** "board 3", "boards 1, 2 and 5". */
const boardsNamed = (boards: readonly number[]) => `${boards.length > 1 ? 'boards' : 'board'} ${and(boards)}`
const guessesNamed = (guesses: readonly number[]) =>
  `${guesses.length > 1 ? 'guesses' : 'guess'} ${and(guesses)}`

/** "R second; A and T still to place". */
function found({ placed, unplaced }: Findings): string {
  const places = placed.flatMap((letter, position) =>
    letter ? `${letter.toUpperCase()} ${ordinal(position)}` : [],
  )
  const others =
    unplaced.length > 0 && `${and(unplaced.map((letter) => letter.toUpperCase()))} still to place`
  return [places.join(', '), others].filter(Boolean).join('; ') || 'no letter found'
}

export const boards = {
  screen: {
    boards: 'Boards',
    board: (board: number) => `Board ${board}`,
    row: (row: number) => `Row ${row}`,
    playedRow: (row: number, word: string) => `Row ${row}, ${word}`,
    /** Heard before the letters in a board's corner. */
    stillToPlace: 'Still to place:',
    /** Heard after a finished board's answer. */
    solvedBy: (guess: number) => `solved by guess ${guess}`,
    notFound: 'not found',
    picker: 'Put the keyboard on a board',
    solvedBoard: (board: number) => `Board ${board}: solved`,
    openBoard: (board: number, findings: Findings) => `Board ${board}: ${found(findings)}`,
  },

  note: {
    task: (words: number, guesses: number) => `Find ${numberWord(words)} words in ${guesses} guesses.`,
    everyBoard: 'Each guess is played on every board.',
    left: (guesses: number, boards: number) =>
      `${counted(guesses, 'guess', 'guesses')} left for ${counted(boards, 'board')}.`,
    won: 'All solved.',
    lost: 'No guesses left.',
    tooFew: 'Too few to win, but solve what you can.',
    askWhy: 'Tap a tile to ask why.',
    keysShow: (board: number) => `Keys show board ${board}. Tap its number for all.`,
    chooseBoard: 'Tap a board to put the keyboard on it.',
  },

  heard: {
    /** What a guess did: the board that it solved, if any, and those on which it found letters. */
    guess(word: string, solved: number | undefined, advanced: readonly number[] | 'all'): string {
      const where = advanced === 'all' ? 'every unsolved board' : boardsNamed(advanced)
      const news = [solved && `solves board ${solved}`, advanced.length > 0 && `finds letters on ${where}`]
      return `${word} ${news.filter(Boolean).join(', and ') || 'finds no new letter'}.`
    },
    left: (boards: number, guesses: number) =>
      `${counted(boards, 'board')} and ${counted(guesses, 'guess', 'guesses')} left.`,
    won: (guesses: number) => `All solved in ${guesses}.`,
    lost: (missed: readonly string[]) => `No guesses left. Not found: ${and(missed)}.`,
    chosenBoard: (board: number, findings: Findings) => `Board ${board}: ${found(findings)}.`,
    /** After a key's letter: each clue that it has, with the boards on which it has it. */
    key: (clues: readonly { clue: Clue; boards: readonly number[] }[]) =>
      clues
        .map(({ clue, boards }) => `${names.clue[clue].toLowerCase()} on ${boardsNamed(boards)}`)
        .join('; '),
  },

  result: {
    noneSolved: 'No board solved',
    someSolved: (solved: number, boards: number) => `Found ${numberWord(solved)} of ${numberWord(boards)}`,
    allSolved: (boards: number, guesses: number) =>
      `${boards === 2 ? 'Both' : `All ${numberWord(boards)}`} solved in ${numberWord(guesses)}`,
    /** Heard after an answer. */
    byGuess: (guess: number) => `by guess ${guess}`,
    answers: 'The answers',
    meanings: 'What they mean',
    askCoach: 'Ask the coach',
  },

  coach: {
    title: 'The coach',
    lead: (game: string, puzzle: string) => `${game}, ${puzzle}`,
    back: 'Back to the boards',
    unfinishedTitle: 'Nothing to coach yet',
    unfinished: 'Finish the round first: the coach would give words away.',
    failed: (reason: string) =>
      `The coach could not look at this round. ${reason} Reload the page to try again.`,
    looking: 'Looking at your guesses…',
    method:
      'The numbers are the likely answers left on each board after each guess. A better guess is an estimate: it looks one guess ahead.',
    guesses: 'Your guesses',
    wordsLeft: (words: number) => `${counted(words, 'word')} left`,
    table: (guess: number) => `Words left after guess ${guess}`,
    boardHeading: 'Board',
    wordsHeading: 'Words',
    solved: 'solved',
    solvedEarlier: 'solved earlier',
    showWords: 'The words left',
    listHeading: (board: number) => `Board ${board}:`,
    /** After a list of words that was cut short. */
    more: (words: number) => `and ${number(words)} more`,

    waited: (guesses: readonly number[]) =>
      `A board was down to one likely word before ${guessesNamed(guesses)}. Play such a word at once: it needs a guess anyway.`,
    wouldChange: (guesses: readonly number[], followsWaited: boolean) =>
      `The coach would have changed ${guessesNamed(guesses)}${followsWaited ? ' too' : ''}.`,
    noBetterGuess: 'The coach found no clearly better guess.',
    wellPlayed: 'Well played.',

    passedOver: (last: LastWord) => `Before this guess, ${lastWord(last)} It was the word to play.`,
    taken: (last: LastWord) => `${lastWord(last)} You took it.`,
    solvedBoard: (board: number) => `It solved board ${board}.`,
    soundOpener: 'A sound opener.',
    noBetterWord: 'No everyday word looks clearly better.',
    /** Each pair is the better word's figure and then the player's, and is given only where it shows a gain. */
    better(word: string, wordsLeft: Pair<string> | undefined, percents: Pair<number> | undefined): string {
      const gains = [
        wordsLeft && `leaves about ${wordsLeft[0]} words on average, against your ${wordsLeft[1]}`,
        percents && `solves a board about ${percents[0]}% of the time, against your ${percents[1]}%`,
      ].filter(Boolean)
      return `${word} looks better${gains.length > 0 ? `: it ${gains.join(', and ')}` : ''}.`
    },
  },
}

/** The one likely answer that a board had left. It is certain if no other accepted word fitted. */
type LastWord = { board: number; word: string; isCertain: boolean }

type Pair<Figure> = readonly [better: Figure, played: Figure]

function lastWord({ board, word, isCertain }: LastWord): string {
  return isCertain
    ? `${word.toUpperCase()} was certain on board ${board + 1}: no other word fitted.`
    : `${word.toUpperCase()} was the only likely answer on board ${board + 1}.`
}
