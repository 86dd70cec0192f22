import type { VNode } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import type { Sheet } from '../../core/league/entry.ts'
import { isForeign, OUT_OF_SIX, type Table } from '../../core/league/games.ts'
import type { Group } from '../../core/league/group.ts'
import type { LeagueResult } from '../../core/league/results.ts'
import {
  during,
  type League,
  leagueOf,
  PERIODS,
  type Period,
  soFar,
  standingsOf,
  type Todays,
  tablesPlayed,
  todayOf,
} from '../../core/league/table.ts'
import { keep, kept } from '../../platform/kept.ts'
import { ClashCard, GiveDialog } from './Clashes.tsx'
import { DayCard } from './DayCard.tsx'
import { FormCard } from './Form.tsx'
import { GameTabs } from './GameTabs.tsx'
import { GroupDialog } from './GroupDialog.tsx'
import { HeadToHeadCard } from './HeadToHeadCard.tsx'
import { shownPlayers, titleOf } from './names.ts'
import { PlayerDialog } from './PlayerDialog.tsx'
import { TableCard } from './TableCard.tsx'
import { PlayTheirGrid, type TheirGrid } from './TheirGrid.tsx'
import type { OnChange } from './use-groups.ts'
import { WhoIsWho } from './WhoIsWho.tsx'

export const SHOWN_PERIOD = 'friends/period'

export function shownPeriod(): Period {
  return PERIODS.find((each) => each === kept(SHOWN_PERIOD)) ?? 'all'
}

/** The dialog on show. */
export type Open =
  | { kind: 'group' }
  | { kind: 'player'; sender: string }
  | { kind: 'grid'; grid: TheirGrid }
  | { kind: 'give'; from: string; result: LeagueResult }

interface Props {
  readonly group: Group
  readonly groups: readonly Group[]
  /** Undefined until they are read. Other games' tables do not wait for them. */
  readonly own: readonly Sheet[] | undefined
  readonly todays: Todays
  /** The table that the address names. It is shown even if nobody plays it. */
  readonly routed: Table | undefined
  readonly lastTable: string
  readonly open: Open | undefined
  readonly onOpen: (open: Open | undefined) => void
  readonly onTable: (table: Table) => void
  readonly onNewGroup: () => void
  readonly onJoin: (other: Group) => void
  readonly onChange: OnChange
}

const countResults = ({ entrants }: League): number =>
  entrants.reduce((sum, { entries }) => sum + entries.length, 0)

/** One group's league in one table. */
export function GroupView(props: Props): VNode | null {
  const {
    group,
    groups,
    own,
    todays,
    routed,
    lastTable,
    open,
    onOpen,
    onTable,
    onNewGroup,
    onJoin,
    onChange,
  } = props
  const players = useMemo(() => shownPlayers(group, own), [group, own])
  const tables = useMemo(() => tablesPlayed(players), [players])
  const table =
    routed ??
    tables.find((each) => each === lastTable) ??
    tables.find((each) => each !== OUT_OF_SIX) ??
    'wordle'
  const [today, period] = [todayOf(table, todays), shownPeriod()]
  const whole = useMemo(() => leagueOf(players, table), [players, table])
  const league = useMemo(() => soFar(whole, today), [whole, today])
  const standings = useMemo(() => standingsOf(during(league, period, today)), [league, period, today])
  // The pictures go through every result once more, so they wait until the table is drawn.
  const [drawn, setDrawn] = useState<Table>()
  useEffect(() => setDrawn(table), [table])
  const needsOwn = !isForeign(table) || table === OUT_OF_SIX || (!routed && lastTable && lastTable !== table)
  if (!own && needsOwn) return null

  const close = (): void => onOpen(undefined)
  const openPlayer = ({ id }: { id: string }): void => onOpen({ kind: 'player', sender: id })
  const play = (grid: TheirGrid): void => onOpen({ kind: 'grid', grid })
  const give = (from: string, result: LeagueResult): void => onOpen({ kind: 'give', from, result })
  const player = open?.kind === 'player' && players.find(({ senders }) => senders.includes(open.sender))

  return (
    <>
      <GameTabs tables={tables} shown={table} onTable={onTable} />
      <div class="columns">
        <div class="stack">
          <ClashCard players={players} onGive={give} onChange={onChange} />
          <TableCard
            groupName={titleOf(group)}
            league={league}
            standings={standings}
            waiting={countResults(whole) - countResults(league)}
            period={period}
            today={today}
            onPeriod={(next) => keep(SHOWN_PERIOD, next)}
            onPlayer={openPlayer}
          />
          <WhoIsWho group={group} players={players} />
          <DayCard key={table} league={league} todays={todays} onPlay={play} />
        </div>
        {drawn === table && (
          <div class="stack">
            <HeadToHeadCard table={table} entrants={standings} period={period} />
            <FormCard table={table} entrants={standings} period={period} />
          </div>
        )}
      </div>
      {open?.kind === 'group' && (
        <GroupDialog
          group={group}
          others={groups.filter((other) => other !== group)}
          players={players}
          onPlayer={openPlayer}
          onNewGroup={onNewGroup}
          onJoin={onJoin}
          onChange={onChange}
          onClose={close}
        />
      )}
      {player && (
        <PlayerDialog
          group={group}
          player={player}
          players={players}
          league={league}
          onPlay={play}
          onGive={(result) => give(player.id, result)}
          onChange={onChange}
          onClose={close}
        />
      )}
      {open?.kind === 'give' && (
        <GiveDialog
          result={open.result}
          players={players.filter(({ id, isRemoved }) => id !== open.from && !isRemoved)}
          onChange={onChange}
          onClose={close}
        />
      )}
      {open?.kind === 'grid' && <PlayTheirGrid key={open.grid.entry} grid={open.grid} onClose={close} />}
    </>
  )
}
