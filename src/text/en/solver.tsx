// The Guess solver, and the reason for a hint in Practice.
import type { ComponentChildren } from 'preact'
import type { PlayedFor, Suggestion } from '../../worker/guess-jobs.ts'
import { review } from './coach-review.tsx'
import { counted, number, ordinal } from './grammar.ts'

const fit = (count: number) => counted(count, 'word fits', 'words fit')

/** The words among which the suggestions look for the answer. */
function pool({ kind, count }: PlayedFor): string {
  if (kind === 'any') return counted(count, 'word that fits', 'words that fit')
  return counted(count, kind === 'likely' ? 'likely answer' : 'everyday word')
}

/** `position` counts from 0. */
const tile = (row: number, position: number, letter: string) => (
  <>
    Row {row}, {ordinal(position)} tile: <b>{letter.toUpperCase()}</b>
  </>
)

export const solver = {
  title: 'Guess solver',
  board: 'Your guesses',
  row: (row: number) => `Row ${row}`,
  rule: 'Rule',
  letters: 'Letters',
  clear: 'Clear',
  undo: 'Undo',
  reload: 'Reload the page to try again; your rows are kept.',

  guidance: {
    type: 'Type a guess from any game.',
    tap: 'Tap each tile until it shows your clue.',
    full: 'That is all six rows. Tap a tile to change its clue.',
    unlisted: (word: string) => `${word.toUpperCase()} is not in the word list, but its clues count.`,
    solved: 'Solved.',
  },

  /** One line under the board. */
  gist: {
    fits: (count: number) => `${fit(count)}.`,
    try: (word: string) => `Try ${word.toUpperCase()}.`,
    mayOffend: 'The best guess may offend: see below.',
    nothingFits: 'No word in our list fits: see below.',
    awaitingClues: 'No word fits yet. Are all the clues set?',
    /** Read aloud after each row. */
    awaitingCluesHeard: 'Nothing fits so far: set the clues.',
    confirmClues: 'The clues are right',
  },

  toReview: {
    won: 'Review this game',
    perhapsWon: (word: string) => `${word.toUpperCase()} won? Review the game`,
    lost: 'Lost? Add the answer, and review it',
  },

  clash: {
    title: 'No word in our list fits',
    explanation: (tiles: number) =>
      `The word may be outside our list. If it is in it, ${tiles > 1 ? 'these tiles cannot all be right:' : 'this tile cannot be right:'}`,
    is: (row: number, position: number, letter: string, clue: ComponentChildren) => (
      <>
        {tile(row, position, letter)} is {clue}
      </>
    ),
    slip: (fits: number) => `The likeliest slip, after which ${fit(fits)}:`,
    shouldBe: (row: number, position: number, letter: string, clue: ComponentChildren) => (
      <>
        {tile(row, position, letter)} should be {clue}
      </>
    ),
    fix: 'Fix it',
  },

  suggestions: {
    title: 'Best next guesses',
    searching: 'Searching…',
    playingFor: (playedFor: PlayedFor) => `Playing for the ${pool(playedFor)}. Tap a guess to enter it.`,
    show: 'Show',
    mayOffend: 'may offend',
    rare: 'rare word',
    /** What is said beside the word, and its small print. `fits` counts every accepted word that fits. */
    claim(suggestion: Suggestion, playedFor: PlayedFor, fits: number): [claim: string, detail: string] {
      const { standing, mostLeft } = suggestion
      if (standing === 'certain') return ['the only word that fits', 'in our list']
      if (standing === 'favourite')
        return ['the likeliest word', counted(fits - 1, 'other also fits', 'others also fit')]
      const leaves = `leaves at most ${number(mostLeft)} of the ${number(playedFor.count)}`
      return [
        review.detail.outlook(suggestion),
        `${standing === 'fits' ? 'could win' : 'tests letters'} · ${leaves}`,
      ]
    },
  },

  words: {
    title: fit,
    likely: (count: number) => counted(count, 'likely answer'),
    likelyList: 'Likely answers',
    others: (count: number) => counted(count, 'less likely word'),
    othersList: 'Less likely words',
  },

  whyHint({ standing, mostLeft }: Suggestion, playedFor: PlayedFor): string {
    if (standing === 'certain') return 'No other word in our list fits your clues.'
    if (standing === 'favourite')
      return 'It is the likeliest word that fits your clues, though not the only one.'
    const leaves = `Whatever its clues, at most ${number(mostLeft)} of the ${pool(playedFor)} will be left.`
    return `${leaves} ${standing === 'fits' ? 'It fits your clues, too.' : 'It cannot win, but it tests letters.'}`
  },
}
