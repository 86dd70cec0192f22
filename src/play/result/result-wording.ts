import { guessesAllowed } from '../../core/boards-round.ts'
import { type Day, dayAt, FIRST_DAY, puzzleNumber } from '../../core/days.ts'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import type { Game } from '../../core/origin.ts'
import { type Result, resultOf } from '../../core/result.ts'
import { clockText } from '../../core/reverse-share-text.ts'
import type { Round } from '../../core/round.ts'
import { lastPlayedAt, wonWhileOpen } from '../../history/history.ts'
import type { CalendarResult } from '../../ui/Calendar.tsx'
import { listDate } from '../../ui/dates.ts'
import { counted, RULE_NAMES } from '../../ui/wording.ts'

/** How a game puts a result: a calendar's mark and text for a win and a loss, and the help that was taken. */
type Wording = Record<'won' | 'lost', [mark: string, text: string]> & { help: string | false }

const WORDING: Record<Game, (result: Result) => Wording> = {
  guess: ({ costs: [guesses, moves] }) => ({
    won: [`${guesses}/${MAX_GUESSES}`, `won in ${guesses}`],
    lost: [`X/${MAX_GUESSES}`, 'lost'],
    help: moves > guesses && 'with help',
  }),
  reverse: ({ costs: [hints, time] }) => ({
    won: [clockText(time), `solved in ${clockText(time)}`],
    lost: ['X', 'gave up'],
    help: hints > 0 && counted(hints, 'hint'),
  }),
  boards: ({ costs: [guesses], answers }) => ({
    won: [`${guesses}/${guessesAllowed(answers.length)}`, `won in ${guesses}`],
    lost: [`X/${guessesAllowed(answers.length)}`, 'lost'],
    help: false,
  }),
}

export function dayResultOf(round: Round): CalendarResult {
  const result = resultOf(round)
  const { status } = result
  const [mark, text] = status === 'playing' ? ['…', 'unfinished'] : WORDING[round.game](result)[status]
  return { status, mark, text }
}

/** When and how a round was played: "No. 359 · 25 Dec · Hard". */
export function circumstancesOf(round: Round, today: Day): string {
  const { origin, rule } = round
  const result = resultOf(round)
  const isDated = 'day' in origin
  const day = isDated ? origin.day : dayAt(lastPlayedAt(round))
  return [
    isDated && `No. ${puzzleNumber(origin.day)}`,
    // Otherwise a wrong clock dated it.
    FIRST_DAY <= day && day <= today && listDate(day, today),
    rule !== 'free' && RULE_NAMES[rule],
    WORDING[round.game](result).help,
    origin.mode === 'daily' && result.status === 'won' && !wonWhileOpen(round) && 'finished late',
  ]
    .filter(Boolean)
    .join(' · ')
}
