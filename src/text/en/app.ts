import type { Day } from '../../core/days.ts'
import type { Mode } from '../../core/origin.ts'
import type { Rule } from '../../core/rules.ts'
import { dates } from './dates.ts'
import { names } from './names.ts'

export const app = {
  /** The browser's tab. */
  title: (page: string) => `${page} · Fivefold`,
  loading: 'Loading…',
  notNow: 'Not now',

  header: {
    name: 'Fivefold',
    places: 'Places',
    pages: {
      today: 'Today',
      friends: 'Friends',
      coach: 'Coach',
      stats: 'Stats',
      help: 'Help',
      settings: 'Settings',
    },
    /** "Daily 359" */
    dated: (mode: Mode, number: number) => `${names.mode[mode]} ${number}`,
    rule: (rule: Rule) => `${names.rule[rule]} rule`,
    /** A narrow screen shows only the first part. */
    update: ['Update', ' ready: reload'],
    readyOffline: 'Ready offline',
  },

  /** Pages that say what is wrong. */
  problems: {
    playToday: "Play today's puzzle",
    crashTitle: 'Something broke',
    crash: (error: string) => `Fivefold hit a fault of its own. What you had played is kept. (${error})`,
    noPage: (typed: string) => `Fivefold has no page called “${typed}”.`,
    noDate: (typed: string) => `“${typed}” is not a date on the calendar. Dates look like 2026-03-14.`,
    badLinkTitle: 'This link does not open',
    unreadTitle: 'Not loaded',
    unread: "That round can't be read just now.",
    noRoundTitle: 'No such round',
    noRound: 'This device has no record of that round.',
    clockTitle: 'Check your clock',
    clock: (today: Day, first: Day) =>
      `This device says it is ${dates.long(today)}. The first puzzle was on ${dates.long(first)}. Practice still works.`,
    tooEarlyTitle: 'Too far back',
    tooEarly: (day: Day, first: Day) =>
      `${dates.long(day)} has no puzzle. The first puzzle was on ${dates.long(first)}.`,
    notOutTitle: 'Not out yet',
    notOut: (day: Day) => `The puzzle for ${dates.long(day)} opens at midnight UTC on that date.`,
  },
}
