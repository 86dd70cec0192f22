import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { type Entry, joinedEntries, standingEntries, unpackGrid } from '../../core/league/entry.ts'
import { streaksOf } from '../../core/league/form.ts'
import { dayOfPuzzle, type LeagueGame, leagueTraits } from '../../core/league/games.ts'
import { chosen, type Decision, type Group, OWN_SENDER, TOPICS } from '../../core/league/group.ts'
import { entriesOf, merging, type Player, removingResult, separating } from '../../core/league/players.ts'
import { scoreText } from '../../core/league/table-text.ts'
import { today } from '../../platform/clock.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { listDate } from '../../ui/dates.ts'
import { Fold } from '../../ui/Fold.tsx'
import { GridPicture } from '../../ui/GridPicture.tsx'
import { Switch } from '../../ui/Switch.tsx'
import { figure } from '../../ui/wording.ts'
import { Spread } from './Form.tsx'
import { NameField } from './NameField.tsx'
import { Select } from './Select.tsx'
import { isPlayable, type TheirGrid } from './TheirGrid.tsx'
import { decide } from './use-groups.ts'

interface Props {
  readonly group: Group
  readonly player: Player
  readonly players: readonly Player[]
  readonly game: LeagueGame
  readonly onPlay: (grid: TheirGrid) => void
  readonly onRemove: (decision: Decision, text: string) => void
  readonly onClose: () => void
}

export function PlayerDialog({ group, player, players, game, onPlay, onRemove, onClose }: Props): VNode {
  const entries = entriesOf(player, game)
  const names = player.senders.filter((sender) => sender !== OWN_SENDER)
  return (
    <Dialog title={player.name} onClose={onClose}>
      {entries.length > 0 && (
        <div class="card stack friends-portrait">
          <p class="quiet small">
            {leagueTraits(game).name}, all time: {figure(entries.length)} played, best streak{' '}
            {figure(streaksOf(game, entries, 0).best)}
          </p>
          <Spread game={game} entries={entries} />
        </div>
      )}
      <NameField
        key={player.id}
        label="Name"
        name={chosen(group, TOPICS.nameOf(player.id)) || player.name}
        placeholder={player.id}
        onName={(name) => decide(group, { [TOPICS.nameOf(player.id)]: name })}
      />
      {player.id !== OWN_SENDER && (
        <Switch
          label="This is me"
          detail="Your Fivefold Dailies count under this name."
          isOn={player.isMe}
          onChange={(isMe) => decide(group, { [TOPICS.me]: isMe ? player.id : '' })}
        />
      )}
      {names.length > 1 && (
        <ul class="friends-tally">
          {names
            .filter((sender) => sender !== player.id)
            .map((sender) => (
              <li key={sender}>
                <span>
                  Also <bdi>{sender}</bdi>
                </span>
                <button
                  type="button"
                  class="button plain"
                  aria-label={`Separate ${sender}`}
                  onClick={() => decide(group, separating(player, sender))}
                >
                  Separate
                </button>
              </li>
            ))}
        </ul>
      )}
      <Merge group={group} player={player} players={players} />
      <Fold title="Results" isLazy>
        <Results group={group} player={player} game={game} onPlay={onPlay} />
      </Fold>
      <button
        type="button"
        class="button friends-danger"
        onClick={() => onRemove({ [TOPICS.playerRemoved(player.id)]: 'yes' }, `Removed ${player.name}.`)}
      >
        Remove player
      </button>
    </Dialog>
  )
}

/** The name at the top of the dialog stands, unless it is a phone number and the other is not. */
function mergingWith(player: Player, other: Player): Decision {
  const isNumber = ({ name }: Player): boolean => /\d/.test(name) && !/\p{L}/u.test(name)
  return isNumber(player) && !isNumber(other) ? merging(player, other) : merging(other, player)
}

function Merge({ group, player, players }: Pick<Props, 'group' | 'player' | 'players'>): VNode | null {
  const [otherId, setOtherId] = useState('')
  const others = players.filter(({ id, isRemoved }) => id !== player.id && id !== OWN_SENDER && !isRemoved)
  const other = others.find(({ id }) => id === otherId)
  if (others.length === 0) return null
  return (
    <div class="friends-merge">
      <Select
        label="Same person as"
        options={[['', 'Choose a name'], ...others.map(({ id, name }) => [id, name] as const)]}
        value={other?.id ?? ''}
        onChange={setOtherId}
      />
      <button
        type="button"
        class="button"
        disabled={!other}
        onClick={() => other && decide(group, mergingWith(player, other))}
      >
        Merge
      </button>
    </div>
  )
}

const RESULTS_A_PAGE = 20

/** The latest first. A removed result keeps its line, from which it can be put back. */
function Results({
  group,
  player,
  game,
  onPlay,
}: Pick<Props, 'group' | 'player' | 'game' | 'onPlay'>): VNode {
  const [count, setCount] = useState(RESULTS_A_PAGE)
  const standing = new Map(entriesOf(player, game).map((entry) => [entry.number, entry]))
  const removed = standingEntries(joinedEntries(player.removedSheets.filter((sheet) => sheet.game === game)))
  const all = [...standing.values(), ...removed.filter(({ number }) => !standing.has(number))].sort(
    (a, b) => b.number - a.number,
  )
  const line = (entry: Entry): VNode => {
    const isRemoved = !standing.has(entry.number)
    const date = listDate(dayOfPuzzle(game, entry.number), today())
    const action = isRemoved ? 'Put back' : 'Remove'
    return (
      <li key={entry.number}>
        <span class={isRemoved ? 'friends-removed' : undefined}>
          {date} <b>{scoreText(game, entry)}</b>
        </span>
        {!isRemoved && isPlayable(game, entry) && (
          <button
            type="button"
            class="button plain"
            aria-label={`Play the grid of ${date}`}
            onClick={() => onPlay({ name: player.name, game, entry })}
          >
            <GridPicture rows={unpackGrid(entry.grid)} />
          </button>
        )}
        <button
          type="button"
          class="button plain"
          aria-label={`${action} ${date}`}
          onClick={() => decide(group, removingResult(player, game, entry.number, !isRemoved))}
        >
          {action}
        </button>
      </li>
    )
  }
  if (all.length === 0) return <p class="quiet">None in {leagueTraits(game).name}.</p>
  return (
    <>
      <ul class="friends-tally friends-results">{all.slice(0, count).map(line)}</ul>
      {all.length > count && (
        <button type="button" class="button" onClick={() => setCount(count * 3)}>
          Show earlier
        </button>
      )}
    </>
  )
}
