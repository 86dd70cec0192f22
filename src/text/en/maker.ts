import type { MakerText } from '../../core/guess-code.ts'
import { counted, numberWord } from './grammar.ts'

const NOUNS: Record<MakerText, string> = { clue: 'clue', maker: 'name', message: 'message' }

export const maker = {
  title: 'Make a Guess puzzle',
  lead: (shortest: number, longest: number) =>
    `Pick a word of ${shortest < longest ? `${numberWord(shortest)} to ` : ''}${numberWord(longest)} letters for a friend. The link does not show it.`,
  secretWord: 'Secret word',
  /** A fold, over the three fields below. */
  extras: 'Add a clue, name or message',
  labels: { clue: 'Clue (optional)', maker: 'Your name (optional)', message: 'Message (optional)' },
  shownAtStart: 'Shown from the start.',
  shownAtEnd: 'Shown when the round ends.',
  charactersLeft: (left: number) => `${counted(left, 'character')} left.`,
  tooLong: (field: MakerText, limit: number, length: number) =>
    `A ${NOUNS[field]} can have at most ${limit} characters, and this has ${length}.`,
  noLinkYet: 'Your link will appear here, to share or to show as a QR code.',
  listed: (word: string) => `Your link is for ${word}: ${numberWord(word.length)} letters, six guesses.`,
  unlisted: (word: string) =>
    `${word} is not in the word list. It will be accepted in this puzzle, and your friend is warned first.`,
  clueHoldsWord: 'The clue holds the word itself.',
  bringBack: 'Bring back your last puzzle',
  bringBackEarlier: 'Bring back an earlier one',
}
