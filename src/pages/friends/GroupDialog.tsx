import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { csvOf } from '../../core/chat/sheet/write.ts'
import { undoingAdd } from '../../core/league/adds.ts'
import { countEntries } from '../../core/league/entry.ts'
import type { Table } from '../../core/league/games.ts'
import { type Group, isUndone, TOPICS } from '../../core/league/group.ts'
import { missedDayOf } from '../../core/league/missed-days.ts'
import { countedResults, type Player } from '../../core/league/players.ts'
import { localDay, localToday } from '../../platform/clock.ts'
import { download } from '../../platform/download.ts'
import { text } from '../../text/text.ts'
import { ChoiceBar } from '../../ui/ChoiceBar.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { Fold } from '../../ui/Fold.tsx'
import { News } from '../../ui/Live.tsx'
import { GameTabs } from './GameTabs.tsx'
import { NameField } from './NameField.tsx'
import { titleOf } from './names.ts'
import { PickThen } from './Select.tsx'
import { decide, type OnChange } from './use-groups.ts'

interface Props {
  readonly group: Group
  readonly others: readonly Group[]
  readonly players: readonly Player[]
  /** Those with no tab on the page. */
  readonly otherTables: readonly Table[]
  readonly onTable: (table: Table) => void
  readonly onPlayer: (player: Player) => void
  readonly onNewGroup: () => void
  readonly onJoin: (other: Group) => void
  readonly onChange: OnChange
  readonly onClose: () => void
}

export function GroupDialog(props: Props): VNode {
  const { group, others, players, otherTables, onTable, onPlayer, onNewGroup, onJoin, onChange, onClose } =
    props
  const words = text.friends.editing
  const { options } = text.friends
  const [exported, setExported] = useState('')
  const exportCsv = (): void => {
    const fileName = `${titleOf(group).replace(/[\\/:*?"<>|]/g, '_')}.csv`
    download(csvOf(countedResults(players)), fileName, 'text/csv')
    setExported(fileName)
  }
  return (
    <Dialog title={words.editGroup} onClose={onClose}>
      {otherTables.length > 0 && (
        <>
          <h3 class="friends-label">{options.otherGames}</h3>
          <GameTabs label={options.otherGames} tables={otherTables} onTable={onTable} />
        </>
      )}
      <NameField
        label={words.groupName}
        name={titleOf(group)}
        onName={(name) => decide(group, { [TOPICS.groupName]: name })}
      />
      <div class="field">
        <ChoiceBar
          legend={options.missedDay}
          options={options.missedDays}
          value={missedDayOf(group)}
          onChange={(missedDay) => decide(group, { [TOPICS.missedDay]: missedDay })}
        />
        <p class="quiet small">{options.missedDayDetail}</p>
      </div>
      <ul class="friends-tally" aria-label={words.players}>
        {players.map((player) => (
          <li key={player.id}>
            <bdi class={player.isRemoved ? 'friends-removed' : undefined}>{player.name}</bdi>
            <button
              type="button"
              class="button plain"
              aria-label={(player.isRemoved ? words.putBackLabel : words.editLabel)(player.name)}
              onClick={() =>
                player.isRemoved ? decide(group, { [TOPICS.playerRemoved(player.id)]: '' }) : onPlayer(player)
              }
            >
              {player.isRemoved ? words.putBack : words.edit}
            </button>
          </li>
        ))}
      </ul>
      <UndoneAdds group={group} />
      <PickThen
        label={words.joinLabel}
        prompt={words.chooseGroup}
        action={words.join}
        items={others}
        nameOf={titleOf}
        onAct={onJoin}
      />
      <div class="actions">
        <button type="button" class="button" onClick={exportCsv}>
          {words.exportCsv}
        </button>
        <button type="button" class="button" onClick={onNewGroup}>
          {words.newGroup}
        </button>
        <button
          type="button"
          class="button friends-danger"
          onClick={() => onChange({ [TOPICS.groupRemoved]: 'yes' }, words.removed(titleOf(group)))}
        >
          {words.removeGroup}
        </button>
      </div>
      <News class="quiet small">{exported && words.exported(exported)}</News>
    </Dialog>
  )
}

/** An Undo can itself be a slip. */
function UndoneAdds({ group }: { group: Group }): VNode | null {
  const words = text.friends.editing
  const undone = (group.adds ?? []).filter((add) => isUndone(group, add)).reverse()
  if (undone.length === 0) return null
  return (
    <Fold title={words.undoneAdds}>
      <ul class="friends-tally">
        {undone.map((add) => {
          const name = words.add(countEntries(add.sheets), text.dates.inList(localDay(add.at), localToday()))
          return (
            <li key={add.id}>
              <span>{name}</span>
              <button
                type="button"
                class="button plain"
                aria-label={words.putBackLabel(name)}
                onClick={() => decide(group, undoingAdd(add, false))}
              >
                {words.putBack}
              </button>
            </li>
          )
        })}
      </ul>
    </Fold>
  )
}
