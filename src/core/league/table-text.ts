import { startOf } from '../days.ts'
import { clockText } from '../reverse-share-text.ts'
import { isWin, type Score } from './entry.ts'
import { leagueTraits, type Table } from './games.ts'
import type { Period, Span, Standing } from './table.ts'

export const PERIOD_WORDS: Record<Period, string> = {
  week: 'this week',
  month: 'this month',
  all: 'all time',
}

/** For a period that is no longer "this week" or "this month". */
export function spanText({ period, first }: Span): string {
  if (period === 'all') return PERIOD_WORDS.all
  const date = (options: Intl.DateTimeFormatOptions): string =>
    new Date(startOf(first)).toLocaleDateString('en-GB', { ...options, month: 'long', timeZone: 'UTC' })
  return period === 'week' ? `week of ${date({ day: 'numeric' })}` : date({ year: 'numeric' })
}

const MEDALS = ['🥇', '🥈', '🥉']

/** "3/6", "X/9", "1:05, 2 hints" or "gave up". */
export function scoreText(game: Table, score: Score): string {
  if ('guesses' in score) return `${isWin(game, score) ? score.guesses : 'X'}/${leagueTraits(game).guesses}`
  if ('points' in score) return score.lost ? `X (${score.points})` : String(score.points)
  if (score.gaveUp) return 'gave up'
  const time = clockText(score.seconds * 1000)
  return score.hints > 0 ? `${time}, ${score.hints} hint${score.hints > 1 ? 's' : ''}` : time
}

/**
 * The table for a chat: short lines, since chats wrap and have no columns. Nothing in it reads as a result or
 * starts a message, so it is harmless when the chat is added again.
 */
export function tableText(
  groupName: string,
  game: Table,
  period: Period,
  standings: readonly Standing[],
  when = PERIOD_WORDS[period],
): string {
  const { name, counts } = leagueTraits(game)
  const line = ({ rank, player, mean, meanSeconds, entries, daysWon }: Standing): string => {
    const place = rank === undefined ? '•' : (MEDALS[rank - 1] ?? `${rank}.`)
    const time = meanSeconds === undefined ? '' : `, ${clockText(meanSeconds * 1000)}`
    return `${place} ${player.name} ${mean.toFixed(2)}${time} (won ${daysWon} of ${entries.length})`
  }
  const ranked = standings.filter(({ rank }) => rank !== undefined).map(line)
  const others = standings.filter(({ rank }) => rank === undefined).map(line)
  return [
    [
      `${groupName} · ${name}, ${when}`,
      `Average ${standings.some(({ meanSeconds }) => meanSeconds !== undefined) ? 'hints and time' : counts}, and days won`,
    ],
    ranked,
    others.length > 0 ? ['Too few played to rank', ...others] : [],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')
}
