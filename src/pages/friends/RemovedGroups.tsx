import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { undoingAdd } from '../../core/league/adds.ts'
import { countEntries, unionSheets } from '../../core/league/entry.ts'
import { type Decision, deletedGroup, type Group, isEmptied, TOPICS } from '../../core/league/group.ts'
import { history } from '../../play/history.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import { ConfirmErasing } from '../../ui/ConfirmErasing.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { titleOf } from './names.ts'
import { decide } from './use-groups.ts'

/** A group whose adds were all undone comes back with its first. */
function puttingBack(group: Group): Decision {
  const [first] = group.adds ?? []
  return { [TOPICS.groupRemoved]: '', ...(first && isEmptied(group) && undoingAdd(first, false)) }
}

/** A removed group waits here, until it is put back or deleted for good. */
export function RemovedGroups({ groups }: { groups: readonly Group[] }): VNode | null {
  const words = text.friends.editing
  const [doomed, setDoomed] = useState<Group>()
  if (groups.length === 0) return null
  const countAll = (group: Group): number =>
    countEntries(unionSheets([group, ...(group.adds ?? [])].flatMap(({ sheets }) => sheets)))
  return (
    <Card title={words.removedGroups}>
      <ul class="friends-tally">
        {groups.map((group) => (
          <li key={group.id}>
            <bdi>{titleOf(group)}</bdi>
            <button
              type="button"
              class="button plain"
              aria-label={words.putBackLabel(titleOf(group))}
              onClick={() => decide(group, puttingBack(group))}
            >
              {words.putBack}
            </button>
            <button
              type="button"
              class="button plain friends-danger"
              aria-label={words.deleteLabel(titleOf(group))}
              onClick={() => setDoomed(group)}
            >
              {words.delete}
            </button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog title={words.deleteTitle} onClose={() => setDoomed(undefined)}>
          <p>{words.deleteWarning(titleOf(doomed), countAll(doomed))}</p>
          <ConfirmErasing
            action={words.deleteConfirm}
            onConfirm={() => {
              history.saveGroup(deletedGroup(doomed.id))
              setDoomed(undefined)
            }}
            onCancel={() => setDoomed(undefined)}
          />
        </Dialog>
      )}
    </Card>
  )
}
