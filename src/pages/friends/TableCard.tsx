import { Fragment, type VNode } from 'preact'
import type { Day } from '../../core/days.ts'
import { latestHeard, streaksOf } from '../../core/league/form.ts'
import { isForeign, type LeagueGame, leagueTraits, puzzleOfDay } from '../../core/league/games.ts'
import type { Player } from '../../core/league/players.ts'
import type { League, Period, Standing } from '../../core/league/table.ts'
import { PERIOD_WORDS, tableText } from '../../core/league/table-text.ts'
import { clockText } from '../../core/reverse-share-text.ts'
import { ShareButtons } from '../../play/ShareButtons.tsx'
import { Card } from '../../ui/Card.tsx'
import { Choice } from '../../ui/Choice.tsx'
import { counted, figure } from '../../ui/wording.ts'
import './TableCard.css'

interface Props {
  readonly groupName: string
  /** Of all time: a streak does not start again on Monday. */
  readonly league: League
  readonly standings: readonly Standing[]
  readonly period: Period
  readonly today: Day
  readonly onPeriod: (period: Period) => void
  readonly onPlayer: (player: Player) => void
}

const PERIOD_NAMES: Record<Period, string> = { week: 'Week', month: 'Month', all: 'All time' }

export function TableCard({ groupName, league, standings, period, today, onPeriod, onPlayer }: Props): VNode {
  const game = league.game as LeagueGame
  const todays = puzzleOfDay(game, today)
  const heard = latestHeard(league, today) ?? todays
  // The player's own Dailies are known up to today.
  const latestOf = ({ isMe }: Player): number => (isMe && !isForeign(game) ? todays : heard)
  const streaks = new Map(
    league.entrants.map(({ player, entries }) => [player, streaksOf(game, entries, latestOf(player))]),
  )
  const firstUnranked = standings.find(({ rank }) => rank === undefined)
  return (
    <Card title="The table" aside={`average ${leagueTraits(game).guesses ? 'guesses' : 'hints'}`}>
      <Choice legend="Period" isLegendUnseen options={PERIOD_NAMES} value={period} onChange={onPeriod} />
      {standings.length === 0 ? (
        <p class="quiet">No results {PERIOD_WORDS[period]} yet. Add the latest of the chat.</p>
      ) : (
        <>
          <ol class="friends-table">
            {standings.map((standing) => (
              <Fragment key={standing.player.id}>
                {standing === firstUnranked && (
                  <li class="friends-divider quiet small">Too few played to rank</li>
                )}
                <Line
                  standing={standing}
                  streak={streaks.get(standing.player)?.current ?? 0}
                  onPlayer={onPlayer}
                />
              </Fragment>
            ))}
          </ol>
          <ShareButtons text={tableText(groupName, game, period, standings)} />
        </>
      )}
    </Card>
  )
}

function Line({
  standing,
  streak,
  onPlayer,
}: {
  standing: Standing
  streak: number
  onPlayer: Props['onPlayer']
}): VNode {
  const { player, rank, entries, mean, meanSeconds, daysWon } = standing
  return (
    <li data-player="" data-name={player.name} data-played={entries.length} data-mean={mean.toFixed(2)}>
      <button type="button" aria-haspopup="dialog" onClick={() => onPlayer(player)}>
        <span class="friends-rank" data-rank={rank}>
          {rank}
        </span>
        <span class="friends-who">
          <span>
            <b>
              <bdi>{player.name}</bdi>
            </b>
            {player.isMe && player.name !== 'You' && <span class="quiet"> (you)</span>}
          </span>
          <small class="quiet">
            <span>{figure(entries.length)} played</span> <span>{counted(daysWon, 'day')} won</span>{' '}
            {streak > 1 && <span>streak {figure(streak)}</span>}
          </small>
        </span>
        <span class="friends-mean">
          <span class="unseen">average </span>
          {mean.toFixed(2)}
          {meanSeconds !== undefined && <small class="quiet"> {clockText(meanSeconds * 1000)}</small>}
        </span>
      </button>
    </li>
  )
}
