import type { VNode } from 'preact'
import type { Table } from '../../core/league/games.ts'
import { chosen, type Decision, type Group, OWN_SENDER, TOPICS } from '../../core/league/group.ts'
import { isPhoneNumber, merging, type Player, separating } from '../../core/league/players.ts'
import type { LeagueResult } from '../../core/league/results.ts'
import { text } from '../../text/text.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Fold } from '../../ui/Fold.tsx'
import { Switch } from '../../ui/Switch.tsx'
import { NameField } from './NameField.tsx'
import { PlayerResults } from './PlayerResults.tsx'
import { PickThen } from './Select.tsx'
import type { TheirGrid } from './TheirGrid.tsx'
import { decide, type OnChange } from './use-groups.ts'

interface Props {
  readonly group: Group
  readonly player: Player
  readonly players: readonly Player[]
  readonly table: Table
  readonly onPlay: (grid: TheirGrid) => void
  readonly onGive: (result: LeagueResult) => void
  readonly onChange: OnChange
  readonly onClose: () => void
}

/** The name at the top of the dialog stands, unless it is a phone number and the other is not. */
function mergingWith(player: Player, other: Player): Decision {
  return isPhoneNumber(player.name) && !isPhoneNumber(other.name)
    ? merging(player, other)
    : merging(other, player)
}

export function PlayerDialog(props: Props): VNode {
  const { group, player, players, table, onPlay, onGive, onChange, onClose } = props
  const words = text.friends.editing
  const otherNames = player.senders.filter((sender) => sender !== OWN_SENDER && sender !== player.id)
  return (
    <Dialog title={player.name} onClose={onClose}>
      <NameField
        key={player.id}
        label={words.name}
        name={chosen(group, TOPICS.nameOf(player.id)) || player.name}
        placeholder={player.id}
        onName={(name) => decide(group, { [TOPICS.nameOf(player.id)]: name })}
      />
      {player.id !== OWN_SENDER && (
        <Switch
          label={words.thisIsMe}
          detail={words.thisIsMeDetail}
          isOn={player.isMe}
          onChange={(isMe) => decide(group, { [TOPICS.me]: isMe ? player.id : '' })}
        />
      )}
      {otherNames.length > 0 && (
        <ul class="friends-tally">
          {otherNames.map((sender) => (
            <li key={sender}>
              <span>{words.also(`\u2068${sender}\u2069`)}</span>
              <button
                type="button"
                class="button plain"
                aria-label={words.separateLabel(sender)}
                onClick={() => decide(group, separating(player, sender))}
              >
                {words.separate}
              </button>
            </li>
          ))}
        </ul>
      )}
      <PickThen
        label={words.samePerson}
        prompt={words.chooseName}
        action={words.merge}
        items={players.filter(({ id, isRemoved }) => id !== player.id && id !== OWN_SENDER && !isRemoved)}
        nameOf={({ name }) => name}
        onAct={(other) => decide(group, mergingWith(player, other))}
      />
      <Fold title={words.results} isLazy>
        <PlayerResults group={group} player={player} table={table} onPlay={onPlay} onGive={onGive} />
      </Fold>
      <button
        type="button"
        class="button friends-danger"
        onClick={() => onChange({ [TOPICS.playerRemoved(player.id)]: 'yes' }, words.removed(player.name))}
      >
        {words.removePlayer}
      </button>
    </Dialog>
  )
}
