import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { countEntries } from '../../core/league/entry.ts'
import { type Decision, deletedGroup, type Group, groupName, TOPICS } from '../../core/league/group.ts'
import type { Player } from '../../core/league/players.ts'
import { Card } from '../../ui/Card.tsx'
import { ConfirmErasing } from '../../ui/ConfirmErasing.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { counted } from '../../ui/wording.ts'
import { NameField } from './NameField.tsx'
import { decide, save } from './use-groups.ts'

interface Props {
  readonly group: Group
  readonly players: readonly Player[]
  readonly onPlayer: (player: Player) => void
  readonly onNewGroup: () => void
  readonly onRemove: (decision: Decision, text: string) => void
  readonly onClose: () => void
}

export function GroupDialog({ group, players, onPlayer, onNewGroup, onRemove, onClose }: Props): VNode {
  return (
    <Dialog title="Edit group" onClose={onClose}>
      <NameField
        label="Group name"
        name={groupName(group)}
        onName={(name) => decide(group, { [TOPICS.groupName]: name })}
      />
      <ul class="friends-tally" aria-label="Players">
        {players.map((player) => {
          const action = player.isRemoved ? 'Put back' : 'Edit'
          const act = (): void =>
            player.isRemoved ? decide(group, { [TOPICS.playerRemoved(player.id)]: '' }) : onPlayer(player)
          return (
            <li key={player.id}>
              <bdi class={player.isRemoved ? 'friends-removed' : undefined}>{player.name}</bdi>
              <button
                type="button"
                class="button plain"
                aria-label={`${action} ${player.name}`}
                onClick={act}
              >
                {action}
              </button>
            </li>
          )
        })}
      </ul>
      <div class="actions">
        <button type="button" class="button" onClick={onNewGroup}>
          New group
        </button>
        <button
          type="button"
          class="button friends-danger"
          onClick={() => onRemove({ [TOPICS.groupRemoved]: 'yes' }, `Removed ${groupName(group)}.`)}
        >
          Remove group
        </button>
      </div>
    </Dialog>
  )
}

/** A removed group waits here, until it is put back or deleted for good. */
export function RemovedGroups({ groups }: { groups: readonly Group[] }): VNode | null {
  const [doomed, setDoomed] = useState<Group>()
  if (groups.length === 0) return null
  return (
    <Card title="Removed groups">
      <ul class="friends-tally">
        {groups.map((group) => (
          <li key={group.id}>
            <bdi>{groupName(group)}</bdi>
            <button
              type="button"
              class="button plain"
              aria-label={`Put back ${groupName(group)}`}
              onClick={() => decide(group, { [TOPICS.groupRemoved]: '' })}
            >
              Put back
            </button>
            <button
              type="button"
              class="button plain friends-danger"
              aria-label={`Delete ${groupName(group)}`}
              onClick={() => setDoomed(group)}
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog title="Delete for good?" onClose={() => setDoomed(undefined)}>
          <p>
            <bdi>{groupName(doomed)}</bdi>, with its {counted(countEntries(doomed.sheets), 'result')}, will be
            gone from this device. Not even a backup brings it back here.
          </p>
          <ConfirmErasing
            action="Yes, delete"
            onConfirm={() => {
              save(deletedGroup(doomed.id))
              setDoomed(undefined)
            }}
            onCancel={() => setDoomed(undefined)}
          />
        </Dialog>
      )}
    </Card>
  )
}
