// The page that takes a pasted link, code or chat.
import type { CodeFault } from '../../core/link-code.ts'
import { MAX_PASTE_BYTES } from '../../core/pasted-grids.ts'
import { counted } from './grammar.ts'

export const open = {
  title: 'Open a link',
  lead: "Play a friend's puzzle here, with your history, even offline.",
  field: 'Link or code',
  open: 'Open',
  paste: 'Paste and open',
  pasteRefused: 'The browser did not allow that. Paste into the box instead.',
  nothingToPaste: 'There is no text to paste. Copy the link first.',
  tooLong: `That is over the limit of ${MAX_PASTE_BYTES / 2 ** 20} MB. Paste just the link, or add the chat in Friends.`,
  historyCode: 'That is a history code. Give it to “Paste a code”, in Settings.',

  // What is offered when a text holds more than one thing.
  chooseBelow: 'Choose below what to do with it.',
  oneLinkFails: ({ kind }: CodeFault): string =>
    kind === 'newer-code'
      ? 'A link in this was made by a newer Fivefold. Go online and update the app to open it.'
      : 'A link in this was cut short or changed on the way, so it is not offered.',
  forTable: 'For the table',
  results: (count: number) => counted(count, 'result'),
  addToFriends: 'Add to Friends',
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
