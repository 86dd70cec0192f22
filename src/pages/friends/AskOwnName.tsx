import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { type Group, OWN_SENDER, TOPICS } from '../../core/league/group.ts'
import { text } from '../../text/text.ts'
import { NameField } from './NameField.tsx'
import { shownPlayers } from './names.ts'
import { isCalledYou } from './table-link.ts'
import { decide } from './use-groups.ts'

/** The name is saved at every key, so keep this on show until its dialog closes. */
export function AskOwnName({ group }: { group: Group }): VNode {
  const [sender] = useState(() => shownPlayers(group).find(isCalledYou)?.id ?? OWN_SENDER)
  return (
    <NameField
      label={text.link.ownName}
      name=""
      onName={(name) => decide(group, { [TOPICS.nameOf(sender)]: name })}
    />
  )
}
