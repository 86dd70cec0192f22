import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Sheet } from '../../core/league/entry.ts'
import { isForeign, OUT_OF_SIX, type Table } from '../../core/league/games.ts'
import type { Group } from '../../core/league/group.ts'
import { missedDayOf } from '../../core/league/missed-days.ts'
import type { LeagueResult } from '../../core/league/results.ts'
import { isContested, openingTable, type Todays, tablesPlayed } from '../../core/league/table.ts'
import { text } from '../../text/text.ts'
import { GiveDialog, ResultClashCard } from './Clashes.tsx'
import { GameTabs } from './GameTabs.tsx'
import { GroupDialog } from './GroupDialog.tsx'
import { LeagueView } from './LeagueView.tsx'
import { shownPlayers } from './names.ts'
import { PlayerDialog } from './PlayerDialog.tsx'
import { ShareTable } from './ShareTable.tsx'
import { showDay, shownPeriod, showPeriod } from './shown-period.ts'
import { PlayTheirGrid, type TheirGrid } from './TheirGrid.tsx'
import type { OnChange } from './use-groups.ts'
import { WhoIsWho } from './WhoIsWho.tsx'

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
  readonly onAddChat: () => void
  readonly onNewGroup: () => void
  readonly onJoin: (other: Group) => void
  readonly onChange: OnChange
}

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
    onAddChat,
    onNewGroup,
    onJoin,
    onChange,
  } = props
  const players = useMemo(() => shownPlayers(group, own), [group, own])
  const tables = useMemo(() => tablesPlayed(players), [players])
  const table = routed ?? openingTable(players, lastTable)
  const tabs = [...new Set([...tables.filter((each) => isContested(players, each)), table])]
  const needsOwn = !isForeign(table) || table === OUT_OF_SIX || (!routed && lastTable && lastTable !== table)
  if (!own && needsOwn) return null

  const close = (): void => onOpen(undefined)
  const showTable = (next: Table): void => {
    close()
    showDay(group.id, undefined)
    onTable(next)
  }
  const openPlayer = ({ id }: { id: string }): void => onOpen({ kind: 'player', sender: id })
  const play = (grid: TheirGrid): void => onOpen({ kind: 'grid', grid })
  const give = (from: string, result: LeagueResult): void => onOpen({ kind: 'give', from, result })
  const player = open?.kind === 'player' && players.find(({ senders }) => senders.includes(open.sender))

  return (
    <>
      {tabs.length > 1 && (
        <GameTabs label={text.friends.games} tables={tabs} shown={table} onTable={showTable} />
      )}
      <ResultClashCard players={players} onGive={give} onChange={onChange} />
      <LeagueView
        players={players}
        table={table}
        todays={todays}
        missedDay={missedDayOf(group)}
        shown={shownPeriod(group.id)}
        onShow={(shown) => showPeriod(group.id, shown)}
        onPlay={play}
        action={(shown, season) => (
          <ShareTable group={group} players={players} season={season} table={shown} />
        )}
      >
        <button type="button" class="button friends-add-chat" onClick={onAddChat}>
          {text.friends.addChat}
        </button>
        <WhoIsWho group={group} players={players} />
      </LeagueView>
      {open?.kind === 'group' && (
        <GroupDialog
          group={group}
          others={groups.filter((other) => other !== group)}
          players={players}
          otherTables={tables.filter((each) => !tabs.includes(each))}
          onTable={showTable}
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
          table={table}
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
      {open?.kind === 'grid' && (
        <PlayTheirGrid key={open.grid.entry} grid={open.grid} group={group} onClose={close} />
      )}
    </>
  )
}
