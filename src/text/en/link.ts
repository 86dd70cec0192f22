// A group's table as a link: making it, the page that it opens, and keeping it. Also a friend's grid as a puzzle.
import type { Day } from '../../core/days.ts'
import { dates } from './dates.ts'
import { and, counted, number } from './grammar.ts'

export const link = {
  /** In place of a phone number, or of a sharer who gave no name. */
  unnamed: (place: number) => `Player ${place}`,
  ownName: 'Your name, as the others will see it',

  faultTitle: 'This table does not open',
  faults: {
    cut: 'The link was cut short on the way. Ask for it again, and copy all of it.',
    changed: 'The link was changed on the way. Ask for it again.',
    newer: 'The link was made by a newer Fivefold. Go online and update the app to open it.',
  },

  holds: (game: string, first: Day, last: Day, today: Day) =>
    first === last
      ? `${game}: the results of ${dates.inList(first, today)}`
      : `${game}: results from ${dates.inList(first, today)} to ${dates.inList(last, today)}`,
  playGuess: "Play today's Guess",

  keep: {
    title: 'Carry it on',
    asNew: (results: number, players: number) =>
      `Keep these ${counted(results, 'result')} of ${counted(players, 'player')} on this device. You can then add to them from the chat, and share the table back.`,
    news: (results: number, group: string) =>
      `This link has ${counted(results, 'result')} to add to ${group}.`,
    newcomers: (names: readonly string[]) => `New in the group: ${and(names)}.`,
    nothingNew: (group: string) => `Everything in this link is already in ${group}.`,
    action: 'Keep this group',
  },

  /** Two phones may have different names for one person. */
  same: {
    title: 'One person?',
    question: (name: string, other: string) => `Are ${name} and ${other} the same person?`,
    why: (results: number) => `They have ${number(results)} results in common, and differ in none.`,
    yes: 'Same person',
    no: 'Two people',
    merged: (name: string, into: string) => `${name} is now part of ${into}.`,
    next: 'Next question',
    keptApart: (name: string, other: string) => `${name} and ${other} stay two players.`,
  },

  /** A friend's grid, played as a Reverse puzzle. `isRecent` is true within a week of its day. */
  grid: {
    /** "Dad's Sunday". It stands in the header, so keep it short. */
    title: (name: string, day: Day, isRecent: boolean) =>
      `${name}'s ${isRecent ? dates.weekday(day) : dates.short(day)}`,
    ask: (name: string) => `Ask ${name}`,
    noAnswer: 'The answer is left out, but these words may give it away to anyone still to play.',
    /** The message that is sent to the friend. `puzzle` is such as "Wordle 1,690". */
    message: (name: string, puzzle: string, words: readonly string[]) =>
      `${name}, I worked back from your grid for ${puzzle}. Did you guess ${and(words)}?`,
    /** These two are for a friend who is known only by their phone number. */
    askUnnamed: 'Ask your friend',
    messageUnnamed: (puzzle: string, words: readonly string[]) =>
      `I worked back from your grid for ${puzzle}. Did you guess ${and(words)}?`,
  },
}
