import type { Day } from '../../core/days.ts'
import type { Mode } from '../../core/origin.ts'
import { dates } from './dates.ts'
import { counted, number, percent } from './grammar.ts'

/** Whether a bar holds the round that has just ended, or the latest one played. */
type Mark = 'this' | 'latest' | undefined

const marked = (mark: Mark) => (mark ? `, with ${mark === 'this' ? 'this round' : 'the latest'}` : '')

export const stats = {
  title: 'Stats',
  mode: 'Mode',
  /** A game or a heading, and the language of its words in that language: "Guess · Español". */
  inLanguage: (name: string, language: string) => `${name} · ${language}`,
  counting: 'Counting your rounds…',
  notRead:
    "Your history can't be read just now, so there are no figures to show. Nothing has been written over, and Fivefold keeps trying.",
  /** A button, when there is no round in a mode yet. */
  invitation: {
    daily: "Play today's puzzle",
    archive: 'Pick a past puzzle',
    practice: 'Start a Practice round',
    custom: 'Make a puzzle',
  } satisfies Record<Mode, string>,
  includesImported: (played: number, streak: number, day: Day) =>
    `Includes ${counted(played, 'game')} and a streak of ${streak}, imported from another game on ${dates.long(day)}.`,
  /** At least one of the counts is not 0. */
  notCounted(unreadable: number, newer: number, early: number): string {
    const reasons = [
      unreadable > 0 && `${counted(unreadable, 'round')} that can't be read`,
      newer > 0 && `${counted(newer, 'round')} saved by a newer version of Fivefold`,
      early > 0 && `${counted(early, 'round')} dated after today`,
    ]
    return `Kept, but not counted: ${reasons.filter(Boolean).join('; ')}.`
  },
  onlyHere: (settingsHref: string) => (
    <>
      Your history lives only on this device. Back it up, move it, or bring stats from another game in{' '}
      <a href={settingsHref}>Settings</a>.
    </>
  ),

  figures: {
    name: 'Figures',
    played: 'Played',
    won: 'Won',
    wonShare: (fraction: number) => `Won · ${percent(fraction)}`,
    dayStreak: 'Day streak',
    bestStreak: 'Best streak',
    winsInARow: 'Wins in a row',
    bestRun: 'Best run',
    guesses: 'Guesses',
    hints: 'Hints taken',
    usualTime: (time: string) => `Usual time ${time}`,
    guessesPerWin: (mean: number) => `${number(mean, 2)} per win`,
    notShown: (wins: number, losses: number) =>
      `Not shown: ${counted(wins, 'imported win')} with no count of guesses${losses > 0 ? `, and ${counted(losses, 'loss', 'losses')}` : ''}.`,
  },

  distribution: {
    // Under a round's result, in place of a chart that would have one bar.
    toCome: 'A chart of your scores will grow here.',
    allAlike: (rounds: number) => `The same score ${number(rounds)} times out of ${number(rounds)}.`,

    // Spoken only: each bar's score, and how many rounds had it.
    guesses: {
      name: 'Your rounds by guesses',
      won: (guesses: number, rounds: number, mark: Mark) => `Won in ${guesses}: ${rounds}${marked(mark)}`,
      lost: (rounds: number, mark: Mark) => `Lost: ${rounds}${marked(mark)}`,
    },
    hints: {
      name: 'Your rounds by hints taken',
      won: (hints: number, rounds: number, mark: Mark, orMore: boolean) =>
        `Solved with ${counted(hints, 'hint')}${orMore ? ' or more' : ''}: ${rounds}${marked(mark)}`,
      lost: (rounds: number, mark: Mark) => `Gave up: ${rounds}${marked(mark)}`,
    },
  },

  calendar: {
    title: 'Calendar',
    since: (day: Day) => `Rounds won, of those finished each day since ${dates.short(day)}.`,
    spokenDay: (day: Day, won: number, played: number) =>
      `${dates.long(day)}: ${played > 0 ? `won ${won} of ${counted(played, 'round')}` : 'none'}`,
  },

  pastRounds: {
    title: 'Past rounds',
    showEarlier: 'Show earlier rounds',
    unfinished: 'Unfinished',
    coach: 'Coach',
    coachFor: (answer: string) => `Coach for ${answer}`,
  },
}
