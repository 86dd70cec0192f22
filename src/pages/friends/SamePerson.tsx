import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Group } from '../../core/league/group.ts'
import { merging } from '../../core/league/players.ts'
import { askedIfSame, likelyPairs } from '../../core/league/same-person.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import { shownPlayers } from './names.ts'
import type { OnChange } from './use-groups.ts'

/** Asks once whether two names are one person, a pair at a time. */
export function SamePerson({ group, onChange }: { group: Group; onChange: OnChange }): VNode | null {
  const words = text.link.same
  const [pair] = useMemo(
    () =>
      (group.adds?.length ?? 0) + group.sheets.length > 1 ? likelyPairs(group, shownPlayers(group)) : [],
    [group],
  )
  if (!pair) return null
  const { from, into, results } = pair
  const asked = { [askedIfSame(from.id, into.id)]: 'yes' }
  // The next pair's buttons come up in the same place, where a double tap would answer for it.
  return (
    <Card title={words.title}>
      <p>
        <b>{words.question(from.name, into.name)}</b> <span class="quiet">{words.why(results)}</span>
      </p>
      <div class="actions">
        <button
          type="button"
          class="button primary"
          onClick={(tap) =>
            tap.detail > 1 ||
            onChange({ ...asked, ...merging(from, into) }, words.merged(from.name, into.name))
          }
        >
          {words.yes}
        </button>
        <button
          type="button"
          class="button"
          onClick={(tap) => tap.detail > 1 || onChange(asked, words.keptApart(from.name, into.name))}
        >
          {words.no}
        </button>
      </div>
    </Card>
  )
}
