import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Group } from '../../core/league/group.ts'
import { text } from '../../text/text.ts'
import { NameField } from './NameField.tsx'
import { namingSharer } from './shared-names.ts'
import { decide } from './use-groups.ts'

/** The name is saved at every key, so keep this on show until its dialog closes. */
export function AskOwnName({ group, sender }: { group: Group; sender: string }): VNode {
  const [whenAsked] = useState(group)
  return (
    <NameField
      label={text.link.ownName}
      name=""
      onName={(name) => decide(group, namingSharer(whenAsked, sender, name))}
    />
  )
}
