import type { VNode } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import type { Sheet } from '../../core/league/entry.ts'
import { isForeign, leagueTraits } from '../../core/league/games.ts'
import { type Decision, type Group, groupName, OWN_SENDER, TOPICS } from '../../core/league/group.ts'
import { playersOf } from '../../core/league/players.ts'
import { during, gamesPlayed, leagueOf, PERIODS, standingsOf } from '../../core/league/table.ts'
import { PERIOD_WORDS } from '../../core/league/table-text.ts'
import { today as readToday, useClock } from '../../platform/clock.ts'
import { keptField } from '../../platform/kept.ts'
import { DayCard } from './DayCard.tsx'
import { FormCard } from './Form.tsx'
import { GroupDialog } from './GroupDialog.tsx'
import { HeadToHeadCard } from './HeadToHeadCard.tsx'
import { PlayerDialog } from './PlayerDialog.tsx'
import { Select } from './Select.tsx'
import { TableCard } from './TableCard.tsx'
import { PlayTheirGrid, type TheirGrid } from './TheirGrid.tsx'
import { decide } from './use-groups.ts'

export const SHOWN_GAME = 'friends/game'

interface Props {
  readonly group: Group
  readonly groups: readonly Group[]
  /** Undefined until they are read. Wordle's table does not wait for them. */
  readonly own: readonly Sheet[] | undefined
  readonly onGroup: (id: string) => void
  readonly onNewGroup: () => void
  readonly onRemove: (decision: Decision, text: string) => void
}

type Open = { kind: 'group' } | { kind: 'player'; sender: string } | { kind: 'grid'; grid: TheirGrid }

/** One group's league in one game. */
export function GroupView({ group, groups, own, onGroup, onNewGroup, onRemove }: Props): VNode | null {
  const today = useClock(readToday)
  const [gameName, setGame] = keptField(SHOWN_GAME)
  const [periodName, setPeriod] = keptField('friends/period')
  const [open, setOpen] = useState<Open>()
  // The pictures go through every result once more, so they wait until the table is drawn.
  const [isDrawn, setDrawn] = useState(false)
  useEffect(() => setDrawn(true), [])

  const players = useMemo(() => playersOf(group, own ?? []), [group, own])
  const games = gamesPlayed(players)
  const game = games.find((each) => each === gameName) ?? games[0] ?? group.sheets[0]?.game ?? 'wordle'
  const period = PERIODS.find((each) => each === periodName) ?? 'all'
  const league = useMemo(() => leagueOf(players, game), [players, game])
  const standings = useMemo(() => standingsOf(during(league, period, today)), [league, period, today])
  if (!own && (!isForeign(game) || (gameName && gameName !== game))) return null

  const close = (): void => setOpen(undefined)
  const openPlayer = ({ id }: { id: string }): void => setOpen({ kind: 'player', sender: id })
  const play = (grid: TheirGrid): void => setOpen({ kind: 'grid', grid })
  const remove = (decision: Decision, text: string): void => {
    close()
    onRemove(decision, text)
  }
  const player = open?.kind === 'player' && players.find(({ senders }) => senders.includes(open.sender))
  const others = standings.filter(({ player }) => player.id !== OWN_SENDER)
  const isMeUnknown = others.length > 0 && others.length < standings.length

  return (
    <>
      <div class="friends-tools">
        {groups.length > 1 && (
          <Select
            label="Group"
            isLabelUnseen
            options={groups.map((each) => [each.id, groupName(each)])}
            value={group.id}
            onChange={onGroup}
          />
        )}
        {games.length > 0 && (
          <Select
            label="Game"
            isLabelUnseen
            options={games.map((each) => [each, leagueTraits(each).name])}
            value={game}
            onChange={setGame}
          />
        )}
        <button
          type="button"
          class="button"
          aria-haspopup="dialog"
          onClick={() => setOpen({ kind: 'group' })}
        >
          Edit group
        </button>
      </div>
      <div class="columns">
        <div class="stack">
          <DayCard key={game} league={league} today={today} onPlay={play} />
          <TableCard
            groupName={groupName(group)}
            league={league}
            standings={standings}
            period={period}
            today={today}
            onPeriod={setPeriod}
            onPlayer={openPlayer}
          />
          {isMeUnknown && (
            <div class="card">
              <Select
                label="Are you in the chat too?"
                options={[
                  ['', 'Choose your name'],
                  ...others.map(({ player }) => [player.id, player.name] as const),
                ]}
                value=""
                onChange={(id) => decide(group, { [TOPICS.me]: id })}
              />
            </div>
          )}
        </div>
        {isDrawn && (
          <div class="stack">
            <HeadToHeadCard game={game} entrants={standings} periodName={PERIOD_WORDS[period]} />
            <FormCard game={game} entrants={standings} periodName={PERIOD_WORDS[period]} />
          </div>
        )}
      </div>
      {open?.kind === 'group' && (
        <GroupDialog
          group={group}
          players={players}
          onPlayer={openPlayer}
          onNewGroup={onNewGroup}
          onRemove={remove}
          onClose={close}
        />
      )}
      {player && (
        <PlayerDialog
          group={group}
          player={player}
          players={players}
          game={game}
          onPlay={play}
          onRemove={remove}
          onClose={close}
        />
      )}
      {open?.kind === 'grid' && <PlayTheirGrid key={open.grid.entry} grid={open.grid} onClose={close} />}
    </>
  )
}
