import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Table } from '../../core/league/games.ts'
import type { Group } from '../../core/league/group.ts'
import type { Player } from '../../core/league/players.ts'
import { text } from '../../text/text.ts'
import { NameField } from './NameField.tsx'
import { isSharer, namelessPlayers, namingPlayers } from './shared-names.ts'
import { decide } from './use-groups.ts'

interface Props {
  readonly group: Group
  readonly players: readonly Player[]
  readonly table: Table
}

/** A name is saved at every key, and its field stays so that a slip can be corrected. */
export function AskNames({ group, players, table }: Props): VNode[] {
  const [whenAsked] = useState(group)
  const [nameless] = useState(() => namelessPlayers(group, players, table))
  const [typed] = useState(() => new Map<Player, string>())
  return nameless.map((player) => (
    <NameField
      key={player.id}
      label={isSharer(whenAsked, player) ? text.link.ownName : text.friends.who.nameFor(player.name)}
      name=""
      onName={(name) => decide(group, namingPlayers(whenAsked, [...typed.set(player, name)]))}
    />
  ))
}
