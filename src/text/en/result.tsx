import type { VNode } from 'preact'
import type { Day, Time } from '../../core/days.ts'
import type { Mode } from '../../core/origin.ts'
import type { Variant } from '../../core/variant.ts'
import { dates } from './dates.ts'
import { counted } from './grammar.ts'
import { names } from './names.ts'

export const result = {
  /** Stands before what happened: "Sharp. Solved in three". */
  praise: {
    /** From the fewest guesses possible to the last one allowed. */
    byGuesses: ['Uncanny.', 'Dazzling.', 'Sharp.', 'Nicely done.', 'Steady.', 'Just in time.'],
    /** With no hint, and with one. */
    byHints: ['Flawless.', 'Well reasoned.'],
    helped: 'Got there.',
    gaveUp: 'A tough one.',
    close: 'So close.',
    lost: 'Not this time.',
  },
  /** `days` is the number, drawn with its flame. */
  streak: (days: VNode) => <>{days} day streak</>,
  reportMeaning: 'Report this meaning',
  record: (won: number, played: number, mode: Mode) =>
    `You have won ${won} of ${counted(played, `${names.mode[mode]} round`)}`,
  isOut: (day: Day) => (
    <>
      <b>{dates.weekday(day)}'s puzzle</b> is out
    </>
  ),
  nextPuzzle: (at: Time, now: Time) => (
    <>
      Next puzzle in <b>{dates.timeLeft(at - now)}</b>, at {dates.time(at)}
    </>
  ),

  /** The one link that leads on from a result. */
  next: {
    makeOneBack: 'Make one back',
    another: 'Play another',
    anotherDay: 'Pick another day',
    friendsPuzzle: "Your friend's puzzle",
    level: (level: Variant) => `Now try ${names.shortVariant(level)}`,
    /** `game` is a name such as "Four boards". */
    game: (game: string) => `Next: ${game}`,
    todays: (game: string) => `Today's ${game}`,
    keepStreak: (game: string, day: Day) => `Keep your streak: ${dates.weekday(day)}'s ${game}`,
    /** These lead to Today, once all of the player's games are played. */
    shareDay: 'All done: share your day',
    done: 'Done for today',
  },

  /** Offers under the board of a round in play. */
  offers: {
    newPuzzle: (day: Day) => `${dates.weekday(day)}'s puzzle is out. Finish this one, or play the new one`,
    /** For a player who keeps their own midnight, in the evening. */
    newer: (day: Day) => `Play ${dates.weekday(day)}'s puzzle now`,
    finish: (day: Day) => `Finish ${dates.weekday(day)}'s puzzle, which you began`,
    /** The Daily closes at `closes`, which on the player's own calendar is `daysAway`: 0 or 1. */
    keepStreak: (day: Day, isBegun: boolean, closes: Time, daysAway: number) =>
      `${isBegun ? 'Finish' : 'Play'} ${dates.weekday(day)}'s by ${dates.time(closes)}${daysAway > 0 ? ' tomorrow' : ''} to keep your streak`,
    copyToApp: 'Have the app? Copy this puzzle',
    copied: 'Copied. In the app: Today, then Paste',
    notCopied: 'Copy the address by hand instead',
  },

  share: {
    share: 'Share',
    copy: 'Copy',
    copied: 'Copied. Paste it anywhere.',
    byHandTitle: 'Copy it by hand',
    byHand: 'This browser does not let Fivefold share or copy. Select the text, and copy it.',
    field: 'Text to copy',
    link: 'Your link',
    tryIt: 'Try it',
    qr: 'QR code',
    qrTitle: 'Scan to play',
    qrPicture: 'QR code of the link',
    qrHow: "Point a phone's camera at it.",
  },

  /** A past round in a calendar or a list. These are short labels, set side by side. */
  past: {
    won: (guesses: number) => `won in ${guesses}`,
    lost: 'lost',
    /** `clock` is like "1:05". */
    solved: (clock: string) => `solved in ${clock}`,
    gaveUp: 'gave up',
    unfinished: 'unfinished',
    number: (number: number) => `No. ${number}`,
    withHelp: 'with help',
    hints: (hints: number) => counted(hints, 'hint'),
    late: 'finished late',
  },
}
