import { Fragment, type VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { latestHeard, streaksOf } from '../../core/league/form.ts'
import { isForeign, puzzleOfDay, type Table } from '../../core/league/games.ts'
import { OWN_SENDER } from '../../core/league/group.ts'
import { daysOf, type PeriodTable, type Season } from '../../core/league/periods.ts'
import type { Player } from '../../core/league/players.ts'
import type { Standing } from '../../core/league/table.ts'
import { clockText } from '../../core/reverse-share-text.ts'
import { text } from '../../text/text.ts'
import { type Cell, weekCells } from './week-cells.ts'
import './Ranking.css'

interface Props {
  readonly season: Season
  readonly table: PeriodTable
  readonly onPlayer: (player: Player) => void
}

/** Of all time: a streak does not start again with the month. */
function currentStreaks({ league, today }: Season): Map<Player, number> {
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

/** A line for each player: their days in a week, and their totals in a longer period. */
export function Ranking({ season, table, onPlayer }: Props): VNode {
  const words = text.friends.table
  const { span, standings, isOver } = table
  const { game } = season.league
  const isWeek = span.period === 'week'
  const showsStreaks = !isWeek && !isOver
  const streaks = useMemo(() => (showsStreaks ? currentStreaks(season) : undefined), [season, showsStreaks])
  const cells = weekCells(game, table, season.today)
  const firstUnranked = standings.find(({ rank }) => rank === undefined)
  return (
    <div class={`friends-table ${isWeek ? 'by-day' : ''}`}>
      {isWeek && (
        <div class="friends-line" aria-hidden="true">
          <span class="friends-days">
            {daysOf(span).map((day) => (
              <span key={day} class={day === season.today ? 'today' : undefined}>
                {words.dayInitial(day)}
              </span>
            ))}
          </span>
        </div>
      )}
      <ol>
        {standings.map((standing, place) => (
          <Fragment key={standing.player.id}>
            {standing === firstUnranked && <li class="friends-divider quiet small">{words.unranked}</li>}
            <Line
              game={game}
              standing={standing}
              cells={cells[place]}
              streak={streaks?.get(standing.player) ?? 0}
              onPlayer={onPlayer}
            />
          </Fragment>
        ))}
      </ol>
    </div>
  )
}

interface LineProps {
  readonly game: Table
  readonly standing: Standing
  readonly cells: readonly Cell[] | undefined
  readonly streak: number
  readonly onPlayer: Props['onPlayer']
}

function Line({ game, standing, cells, streak, onPlayer }: LineProps): VNode {
  const words = text.friends.table
  const { player, rank, entries, mean, meanSeconds, daysWon } = standing
  return (
    <li data-player="" data-name={player.name} data-played={entries.length} data-mean={mean.toFixed(2)}>
      <button type="button" class="friends-line" aria-haspopup="dialog" onClick={() => onPlayer(player)}>
        <span class="friends-rank" data-rank={rank}>
          {rank}
        </span>
        <span class={`friends-who ${player.isMe ? 'me' : ''}`}>
          <b>
            <bdi>{player.name}</bdi>
          </b>
          {player.isMe && player.id !== OWN_SENDER && <span class="unseen"> {words.isYou}</span>}
          {!cells && (
            <small class="quiet">
              <span>{words.played(entries.length)}</span> <span>{words.daysWon(daysWon)}</span>{' '}
              {streak > 1 && <span>{words.streak(streak)}</span>}
            </small>
          )}
        </span>
        <span class="friends-mean">
          <span class="unseen">{words.mean} </span>
          {text.formats.number(mean, 2)}
          {meanSeconds !== undefined && <small class="quiet"> {clockText(meanSeconds * 1000)}</small>}
        </span>
        {cells && (
          <>
            <span class="friends-days" aria-hidden="true">
              {cells.map(({ day, mark, isBest }) => (
                <span
                  key={day}
                  class={`${isBest ? 'best' : ''} ${mark.length > 2 ? 'long' : ''}`}
                  translate={false}
                >
                  {mark}
                </span>
              ))}
            </span>
            <span class="unseen">
              {cells
                .flatMap(({ day, entry, isBest }) => (entry ? words.spokenDay(game, day, entry, isBest) : []))
                .join(' ')}
            </span>
          </>
        )}
      </button>
    </li>
  )
}
