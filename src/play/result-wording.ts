import { type Day, dayAt, puzzleNumber } from '../core/days.ts'
import { guessesOf, helpsOf, MAX_GUESSES } from '../core/guess-round.ts'
import { hintCount, timeSpent } from '../core/reverse-round.ts'
import { clockText } from '../core/reverse-share-text.ts'
import { type Round, statusOf } from '../core/round.ts'
import { wonWhileOpen } from '../history/merge.ts'
import { lastPlayedAt } from '../history/stats.ts'
import type { DayResult } from '../ui/Calendar.tsx'
import { longDate, shortDate } from '../ui/dates.ts'
import { counted, RULE_NAMES } from '../ui/wording.ts'

const DAYS_WITHOUT_YEAR = 300

export function resultOf(round: Round): DayResult {
  const status = statusOf(round)
  if (status === 'playing') return { status, mark: '…', text: 'unfinished' }
  if (round.game === 'guess') {
    const guesses = guessesOf(round).length
    return status === 'won'
      ? { status, mark: `${guesses}/${MAX_GUESSES}`, text: `won in ${guesses}` }
      : { status, mark: `X/${MAX_GUESSES}`, text: 'lost' }
  }
  if (status === 'lost') return { status, mark: 'X', text: 'gave up' }
  const time = clockText(timeSpent(round))
  return { status, mark: time, text: `solved in ${time}` }
}

/** When and how a round was played: "No. 359 · 25 Dec · Hard". */
export function circumstancesOf(round: Round, today: Day): string {
  const { origin, rule } = round
  const isDated = 'day' in origin
  const day = isDated ? origin.day : dayAt(lastPlayedAt(round))
  return [
    isDated && `No. ${puzzleNumber(origin.day)}`,
    today - day < DAYS_WITHOUT_YEAR ? shortDate(day) : longDate(day),
    rule !== 'free' && RULE_NAMES[rule],
    round.game === 'guess' && helpsOf(round).length > 0 && 'with help',
    round.game === 'reverse' && hintCount(round) > 0 && counted(hintCount(round), 'hint'),
    origin.mode === 'daily' && statusOf(round) === 'won' && !wonWhileOpen(round) && 'finished late',
  ]
    .filter(Boolean)
    .join(' · ')
}
