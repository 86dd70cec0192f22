import type { Day } from '../days.ts'
import { dayOfPuzzle, puzzleOfDay } from '../league/games.ts'
import type { Finding } from './finding.ts'
import { YESTERDAY } from './forms/discord.ts'
import type { PostedResult } from './judge.ts'
import { type Answers, addQuestion, dayOrAsk, type Question } from './questions.ts'
import { type DateOrder, orderShownBy, readDate } from './written-date.ts'

// A puzzle's day comes from its number. These are the two cases that need a message's date.

const SENT_YESTERDAY = new RegExp(`^(?:${YESTERDAY})`, 'iu')

/** The findings, with a number for each result of Discord's summaries. Those that wait for an answer are left out. */
export function withSummariesNumbered(
  findings: readonly Finding[],
  dates: readonly string[],
  answers: Answers,
  questions: Question[],
): readonly Finding[] {
  if (!findings.some(({ isOfDayBefore }) => isOfDayBefore)) return findings
  const proven = orderShownBy(dates.map((date) => readDate(date))) ?? orderShownByNumbers(findings)
  function dayOfMessage(written = ''): Day | undefined {
    const date = readDate(onOwnCalendar(written, answers.timeZone))
    if (date) return dayOrAsk(written, date, proven, answers, questions)
    addQuestion({ kind: 'copied-on' }, questions)
    return answers.copiedOn && answers.copiedOn - Number(SENT_YESTERDAY.test(written))
  }
  return findings.flatMap((finding) => {
    if (!finding.isOfDayBefore || !finding.heading || finding.isQuoted) return finding
    const day = dayOfMessage(finding.date)
    return day ? { ...finding, heading: { ...finding.heading, number: puzzleOfDay('wordle', day - 1) } } : []
  })
}

/** An export's time in UTC is on nobody's calendar. One in any other zone is on the exporter's already. */
function onOwnCalendar(written: string, timeZone = 'UTC'): string {
  const time = /T[\d:.]+(?:Z|\+00:00)$/.test(written) && Date.parse(written)
  // Sweden writes dates year first, which cannot be read two ways.
  return time ? new Date(time).toLocaleDateString('sv', { timeZone }) : written
}

/** Time zones put a message a day either side of its puzzle. */
const isNear = (day: Day | undefined, other: Day): boolean => day !== undefined && Math.abs(day - other) <= 1

function orderShownByNumbers(findings: readonly Finding[]): DateOrder | undefined {
  return orderShownBy(
    findings.map(({ heading, date: written = '' }) => {
      const date = readDate(written)
      if (!date || !heading?.game || heading.number === undefined) return undefined
      const day = dayOfPuzzle(heading.game, heading.number)
      const fitting = Object.entries(date).filter(([, reading]) => isNear(reading, day))
      return fitting.length > 0 ? Object.fromEntries(fitting) : undefined
    }),
  )
}

/** How many results on either side of one are "around" it. */
const NEIGHBOURS = 8

/**
 * Whether a result whose heading follows other words is of the game that it seems to be: "Finally Wordle 2,010" is,
 * and "Garden Wordle 88" is not. `found` holds the chat's results in order, and `place` is this one's.
 */
export function fitsItsDay(
  found: readonly { finding: Finding; result: PostedResult }[],
  place: number,
  today: Day,
): boolean {
  const dayOf = ({ game, entry }: PostedResult): Day => dayOfPuzzle(game, entry.number)
  const own = found[place]
  if (!own) return false
  const day = dayOf(own.result)
  const date = readDate(own.finding.date ?? '', day)
  const around = found
    .slice(Math.max(0, place - NEIGHBOURS), place + NEIGHBOURS + 1)
    .filter(({ finding }) => !finding.lead)
    .map(({ result }) => dayOf(result))
  if ([...(date ? Object.values(date) : [today]), ...around].some((other) => isNear(other, day))) return true
  // "Here is mine: Wordle…" names no other game, and nothing speaks against it.
  return !own.finding.lead?.touching && !date && around.length === 0
}
