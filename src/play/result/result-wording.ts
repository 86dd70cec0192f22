import { guessesAllowed } from '../../core/boards-round.ts'
import { type Day, dayAt, FIRST_DAY, puzzleNumber } from '../../core/days.ts'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import type { Game } from '../../core/origin.ts'
import { type Result, resultOf } from '../../core/result.ts'
import { clockText } from '../../core/reverse-share-text.ts'
import type { Round } from '../../core/round.ts'
import { lastPlayedAt, wonWhileOpen } from '../../history/history.ts'
import { text } from '../../text/text.ts'
import type { CalendarResult } from '../../ui/Calendar.tsx'

/** How a game puts a result: a calendar's mark and text for a win and a loss, and the help that was taken. */
type Wording = Record<'won' | 'lost', [mark: string, text: string]> & { help: string | false }

const WORDING: Record<Game, (result: Result) => Wording> = {
  guess: ({ costs: [guesses, moves] }) => ({
    won: [`${guesses}/${MAX_GUESSES}`, text.result.past.won(guesses)],
    lost: [`X/${MAX_GUESSES}`, text.result.past.lost],
    help: moves > guesses && text.result.past.withHelp,
  }),
  reverse: ({ costs: [hints, time] }) => ({
    won: [clockText(time), text.result.past.solved(clockText(time))],
    lost: ['X', text.result.past.gaveUp],
    help: hints > 0 && text.result.past.hints(hints),
  }),
  boards: ({ costs: [guesses], answers }) => ({
    won: [`${guesses}/${guessesAllowed(answers.length)}`, text.result.past.won(guesses)],
    lost: [`X/${guessesAllowed(answers.length)}`, text.result.past.lost],
    help: false,
  }),
}

export function dayResultOf(round: Round): CalendarResult {
  const result = resultOf(round)
  const { status } = result
  const [mark, words] =
    status === 'playing' ? ['…', text.result.past.unfinished] : WORDING[round.game](result)[status]
  return { status, mark, text: words }
}

/** When and how a round was played: "No. 359 · 25 Dec · Hard". */
export function circumstancesOf(round: Round, today: Day): string {
  const { origin, rule } = round
  const result = resultOf(round)
  const isDated = 'day' in origin
  const day = isDated ? origin.day : dayAt(lastPlayedAt(round))
  return [
    isDated && text.result.past.number(puzzleNumber(origin.day)),
    // A date outside these came from a wrong clock.
    FIRST_DAY <= day && day <= today && text.dates.inList(day, today),
    rule !== 'free' && text.names.rule[rule],
    WORDING[round.game](result).help,
    origin.mode === 'daily' && result.status === 'won' && !wonWhileOpen(round) && text.result.past.late,
  ]
    .filter(Boolean)
    .join(' · ')
}
