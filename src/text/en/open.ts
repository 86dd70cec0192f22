// The page that takes a pasted link, code or chat.
import type { CodeFault } from '../../core/link-code.ts'
import { counted } from './grammar.ts'

export const open = {
  /** The button in the header. Keep it to one short word. */
  paste: 'Paste',
  title: 'Paste',
  lead: 'Results, a chat, a link, a screenshot or a backup code: each goes where it belongs.',
  field: 'Results, link or code',
  open: 'Open',
  pasteAndOpen: 'Paste and open',
  pasteRefused: 'The browser did not let Fivefold read the clipboard. Paste into the box instead.',
  nothingToPaste: 'There is nothing to paste. Copy the messages, the link or the picture first.',
  nothingKnown: 'That is not a Fivefold link or code, and it holds no result.',
  shareLost: 'What you shared did not arrive. Share it again, or paste it here.',

  // What is offered when a text holds more than one thing.
  chooseBelow: 'Choose below what to do with it.',
  oneLinkFails: ({ kind }: CodeFault): string =>
    kind === 'newer-code'
      ? 'A link in this was made by a newer Fivefold. Go online and update the app to open it.'
      : 'A link in this was cut short or changed on the way, so it is not offered.',
  forTable: 'For the table',
  results: (count: number) => counted(count, 'result'),
  addToFriends: 'Add to Friends',
  toReview: 'To review',
  askCoach: 'Ask the coach',
  toPlay: 'To play',
  lastLinks: (shown: number, all: number) => `the last ${shown} of ${all}`,
  toReverse: 'To reverse',

  /** Where a link leads, given the name of its game. */
  link: {
    archive: (game: string) => `${game}: Archive`,
    date: (game: string, puzzle: number) => `${game}: Daily ${puzzle}`,
    /** Among several links, it has a `place` from 1. */
    custom: (game: string, place: number | undefined) => `${game}: Custom puzzle${place ? ` ${place}` : ''}`,
    practice: (game: string) => `${game}: Practice`,
    today: (game: string) => `${game}: today`,
  },
}
