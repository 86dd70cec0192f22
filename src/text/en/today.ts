import type { Day, Time } from '../../core/days.ts'
import { traitsOf, type Variant } from '../../core/variant.ts'
import { dates } from './dates.ts'
import { counted, numberWord } from './grammar.ts'
import { names } from './names.ts'

/** Further off than this, a weekday would not say which day is meant. */
const isNear = (day: Day, today: Day) => Math.abs(today - day) < 7

// `game` is always a name made by `gameName` or `language.inLanguage`.
export const today = {
  /** The page's heading. */
  title: (today: Day) => dates.weekday(today),
  clock: (today: Day) => `This device says it is ${dates.long(today)}, before the first puzzle.`,
  progress: (done: number, games: number) =>
    done > 0 ? `${done} of ${games} done` : `${counted(games, 'game')} to play`,
  motto: 'Find the word. Then find the guesses.',
  newPuzzles: (at: Time, now: Time) => `New puzzles in ${dates.timeLeft(at - now)}, at ${dates.time(at)}.`,
  myGames: 'My games',
  moreGames: 'More games',
  otherLanguages: 'Guess in another language',
  moreWays: 'More to play',
  /** The label of a list of every game. */
  game: 'Game',

  /** "Strict Reverse", "Four boards". The Free level goes unsaid, since it would read as a price. */
  gameName: (variant: Variant) =>
    traitsOf(variant).level === 'free' ? names.variant(variant) : names.fullVariant(variant),
  /** On a small button under its family's name. */
  shortName(variant: Variant): string {
    const { level, base } = traitsOf(variant)
    if (level) return `${names.rule[level]} rule`
    return base === 'guess' ? '5 letters' : names.shortVariant(variant)
  },

  /** What a family of games is, in a few words. */
  pitch: {
    guess: 'Six guesses, one word',
    reverse: 'Find the guesses',
    boards: 'Several words at once',
    lengths: 'Guess, shorter or longer',
  },

  /** Short buttons at the end of a game's row. */
  play: 'Play',
  goOn: 'Go on',
  /** Under a game's name, with the streak beside it. */
  state: {
    playing: 'Half played',
    wonInGuesses: (guesses: number) => `Solved in ${guesses > 6 ? guesses : numberWord(guesses)}`,
    /** `clock` is like "1:05". */
    wonInTime: (clock: string) => `Solved in ${clock}`,
    lost: 'Not this time',
  },
  streak: (days: number) => `${days}-day streak`,
  /** The names of half-played rounds. */
  puzzleOf: (day: Day, today: Day) =>
    isNear(day, today) ? `${dates.weekday(day)}'s puzzle` : dates.inList(day, today),
  friendsPuzzle: (maker: string | undefined) => (maker ? `${maker}'s puzzle` : "A friend's puzzle"),

  done: "That's your day done.",
  shareDay: 'Share my day',

  atStake: {
    open: (game: string, day: Day) => `${dates.weekday(day)}'s ${game} is still open.`,
    /** It closes at `closes`, which on the player's own calendar is `daysAway`: 0 or 1. */
    keep: (streak: number, closes: Time, daysAway: number) =>
      `Win it by ${dates.time(closes)}${daysAway > 0 ? ' tomorrow' : ''} to keep your ${streak}-day streak.`,
    others: (games: number) => `${counted(games, 'more game is', 'more games are')} waiting too.`,
  },
  missed: (game: string, day: Day, today: Day, streak: number) =>
    isNear(day, today)
      ? `You missed ${dates.weekday(day)}'s ${game}, so your ${streak}-day streak ended.`
      : `You missed ${game} on ${dates.short(day)}, so your ${streak}-day streak ended.`,

  pins: {
    title: 'Choose my games',
    about: 'Pinned games stay on Today. Any other that you play joins them for a week.',
    save: 'Pin these games',
  },

  /** `name` is on a small button, and should be one word. */
  ways: {
    practice: { name: 'Practice', about: 'As many rounds as you like.' },
    archive: { name: 'Archive', about: 'The puzzle of any earlier day.' },
    maker: { name: 'Make', about: 'Make a puzzle, and send it to a friend.' },
    solver: { name: 'Solver', about: 'For a game played anywhere.' },
  },

  /** West of Greenwich, new puzzles come out in the evening. */
  midnight: {
    /** `local` is the date where the player is. */
    offer: (local: Day) => `Still ${dates.weekday(local)}? Start each day at your own midnight.`,
    accept: 'Turn on',
    setting: 'My own midnight',
    detail: (outAt: Time) =>
      `New puzzles come out at ${dates.time(outAt)} for you. Stay on your own date until midnight, with the newer puzzle one tap away.`,
  },
}
