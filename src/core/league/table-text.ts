import { clockText } from '../reverse-share-text.ts'
import { isWin, type Score } from './entry.ts'
import { leagueTraits, type Table } from './games.ts'
import type { Period, Standing } from './table.ts'

export const PERIOD_WORDS: Record<Period, string> = {
  week: 'this week',
  month: 'this month',
  all: 'all time',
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
      `${groupName} · ${name}, ${PERIOD_WORDS[period]}`,
      `Average ${standings.some(({ meanSeconds }) => meanSeconds !== undefined) ? 'hints and time' : counts}, and days won`,
    ],
    ranked,
    others.length > 0 ? ['Too few played to rank', ...others] : [],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')
}
