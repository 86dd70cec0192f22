import type { ComponentChildren, VNode } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import type { Day } from '../../core/days.ts'
import type { Table } from '../../core/league/games.ts'
import type { MissedDayRule } from '../../core/league/missed-days.ts'
import { type LinkEnd, type PeriodTable, type Season, seasonOf, tableAt } from '../../core/league/periods.ts'
import type { Player } from '../../core/league/players.ts'
import { type League, leagueOf, type Todays, todayOf } from '../../core/league/table.ts'
import { ChampionsCard } from './ChampionsCard.tsx'
import { DayCard } from './DayCard.tsx'
import { ProfileDialog } from './ProfileDialog.tsx'
import type { ShownPeriod } from './shown-period.ts'
import { TableCard } from './TableCard.tsx'
import type { TheirGrid } from './TheirGrid.tsx'

interface Props {
  readonly players: readonly Player[]
  readonly table: Table
  readonly todays: Todays
  readonly missedDay: MissedDayRule
  /** Set when results before this day were left out, so that no first or record is claimed. */
  readonly since?: Day | undefined
  readonly linkEnd?: LinkEnd | undefined
  readonly shown: ShownPeriod
  readonly onShow: (shown: ShownPeriod) => void
  readonly onPlay: (grid: TheirGrid) => void
  /** The button at the foot of the table. */
  readonly action?: (table: PeriodTable, season: Season) => ComponentChildren
  /** Cards for under the table. */
  readonly children?: ComponentChildren
}

const countResults = ({ entrants }: League): number =>
  entrants.reduce((sum, { entries }) => sum + entries.length, 0)

/** One game's table, grids, champions and players. It stores nothing, so it shows a link's league too. */
export function LeagueView(props: Props): VNode {
  const {
    players,
    table: game,
    todays,
    missedDay,
    since,
    linkEnd,
    shown,
    onShow,
    onPlay,
    action,
    children,
  } = props
  const today = todayOf(game, todays)
  const whole = useMemo(() => leagueOf(players, game), [players, game])
  const season = useMemo(
    () => seasonOf(whole, today, missedDay, since, linkEnd),
    [whole, today, missedDay, since, linkEnd],
  )
  const table = tableAt(season, shown.period, shown.day)
  const lastDay = table?.isOver ? table.span.after - 1 : undefined
  const [openId, setOpenId] = useState<string>()
  // The records go through every result once more, so they wait until the table is drawn.
  const [drawn, setDrawn] = useState<Table>()
  useEffect(() => setDrawn(game), [game])
  return (
    <div class="columns">
      <div class="stack">
        <TableCard
          season={season}
          period={shown.period}
          table={table}
          waiting={countResults(whole) - countResults(season.league)}
          onShow={onShow}
          onPlayer={({ id }) => setOpenId(id)}
        >
          {table && action?.(table, season)}
        </TableCard>
        {children}
      </div>
      <div class="stack">
        <DayCard
          key={`${game} ${lastDay}`}
          league={season.league}
          todays={todays}
          lastDay={lastDay}
          onPlay={onPlay}
        />
        {drawn === game && <ChampionsCard season={season} period={shown.period} onShow={onShow} />}
      </div>
      {openId !== undefined && (
        <ProfileDialog
          season={season}
          playerId={openId}
          onPlay={onPlay}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </div>
  )
}
