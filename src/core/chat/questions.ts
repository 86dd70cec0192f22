import type { Day } from '../days.ts'
import type { LeagueGame } from '../league/games.ts'
import { type DateOrder, type DateReadings, dayIn } from './written-date.ts'

/** What a reading cannot know. A question is listed even once it is answered, so that the answer can be changed. */
export type Question =
  /** Of a score sheet that names none. It is read as Wordle meanwhile. */
  | { kind: 'game' }
  | { kind: 'date-order'; example: string; dayFirst: Day; monthFirst: Day }
  /** Discord stamps a recent message "Today" or "Yesterday". */
  | { kind: 'copied-on' }

export interface Answers {
  /** The player's own date. */
  readonly today: Day
  /** The player's own, such as "Australia/Sydney". */
  readonly timeZone?: string
  readonly game?: LeagueGame
  readonly dateOrder?: DateOrder
  readonly copiedOn?: Day
}

/** The day of a date, in the order that the text proves, else the one that the player gave. Adds to `questions`. */
export function dayOrAsk(
  written: string,
  date: DateReadings,
  proven: DateOrder | undefined,
  answers: Answers,
  questions: Question[],
): Day | undefined {
  const day = dayIn(date, proven)
  const { 'day-first': dayFirst, 'month-first': monthFirst } = date
  if (day || !dayFirst || !monthFirst) return day
  addQuestion({ kind: 'date-order', example: written, dayFirst, monthFirst }, questions)
  return dayIn(date, answers.dateOrder)
}

export function addQuestion(question: Question, questions: Question[]): void {
  if (!questions.some(({ kind }) => kind === question.kind)) questions.push(question)
}
