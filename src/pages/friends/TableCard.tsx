import { Fragment, type VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Day } from '../../core/days.ts'
import { latestHeard, streaksOf } from '../../core/league/form.ts'
import { isForeign, OUT_OF_SIX, puzzleOfDay } from '../../core/league/games.ts'
import { OWN_SENDER } from '../../core/league/group.ts'
import type { Player } from '../../core/league/players.ts'
import type { League, Period, Standing } from '../../core/league/table.ts'
import { tableText } from '../../core/league/table-text.ts'
import { clockText } from '../../core/reverse-share-text.ts'
import { ShareButtons } from '../../play/ShareButtons.tsx'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import { Choice } from '../../ui/Choice.tsx'
import './TableCard.css'

interface Props {
  readonly groupName: string
  /** Of all time: a streak does not start again on Monday. */
  readonly league: League
  readonly standings: readonly Standing[]
  /** How many results wait for their date. */
  readonly waiting: number
  readonly period: Period
  readonly today: Day
  readonly onPeriod: (period: Period) => void
  readonly onPlayer: (player: Player) => void
}

function currentStreaks(league: League, today: Day): Map<Player, number> {
  const { game, entrants } = league
  const todays = puzzleOfDay(game, today)
  const heard = latestHeard(league, today) ?? todays
  return new Map(
    entrants.map(({ player, entries }) => {
      // The player's own Dailies are known up to today, and count as they do in Stats.
      const isOwn = player.isMe && !isForeign(game)
      return [player, streaksOf(game, entries, isOwn ? todays : heard, isOwn).current]
    }),
  )
}

export function TableCard(props: Props): VNode {
  const { groupName, league, standings, waiting, period, today, onPeriod, onPlayer } = props
  const words = text.friends.table
  const { game } = league
  const streaks = useMemo(() => currentStreaks(league, today), [league, today])
  const firstUnranked = standings.find(({ rank }) => rank === undefined)
  return (
    <Card title={text.friends.tableName(game)} aside={words.average(game)}>
      <Choice
        legend={words.period}
        isLegendUnseen
        options={words.periods}
        value={period}
        onChange={onPeriod}
      />
      {standings.length === 0 ? (
        <p class="quiet">{words.empty(period)}</p>
      ) : (
        <>
          <ol class="friends-table">
            {standings.map((standing) => (
              <Fragment key={standing.player.id}>
                {standing === firstUnranked && <li class="friends-divider quiet small">{words.unranked}</li>}
                <Line standing={standing} streak={streaks.get(standing.player) ?? 0} onPlayer={onPlayer} />
              </Fragment>
            ))}
          </ol>
          {game === OUT_OF_SIX && <p class="quiet small">{words.outOfSix}</p>}
          <ShareButtons text={tableText(groupName, game, period, standings)} />
        </>
      )}
      {waiting > 0 && <p class="quiet small">{words.waiting(waiting)}</p>}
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
  const words = text.friends.table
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
            {player.isMe && player.id !== OWN_SENDER && <span class="quiet"> {words.isYou}</span>}
          </span>
          <small class="quiet">
            <span>{words.played(entries.length)}</span> <span>{words.daysWon(daysWon)}</span>{' '}
            {streak > 1 && <span>{words.streak(streak)}</span>}
          </small>
        </span>
        <span class="friends-mean">
          <span class="unseen">{words.mean} </span>
          {text.formats.number(mean, 2)}
          {meanSeconds !== undefined && <small class="quiet"> {clockText(meanSeconds * 1000)}</small>}
        </span>
      </button>
    </li>
  )
}
