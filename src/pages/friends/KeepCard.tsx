import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { Day } from '../../core/days.ts'
import { countEntries } from '../../core/league/entry.ts'
import { emptyGroup, isStanding } from '../../core/league/group.ts'
import { groupIds, keeping } from '../../core/league/link/sharing.ts'
import type { SharedTable } from '../../core/league/link/table-code.ts'
import { goTo } from '../../play/visit.ts'
import { tableHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import type { Addition } from './AddChat.tsx'
import { shownPlayers, titleOf } from './names.ts'
import { Select } from './Select.tsx'
import { newId, useGroups, useOwnSheets } from './use-groups.ts'

/** On its way to Friends, which saves it and offers Undo. */
export const keptLink: { addition: Addition | undefined } = { addition: undefined }

/** Says what keeping a link would add, and to which group. */
export function KeepCard({ shared, lastDay }: { shared: SharedTable; lastDay: Day }): VNode | null {
  const words = text.link.keep
  const [stored, own] = [useGroups(), useOwnSheets()]
  const [fresh] = useState(() => emptyGroup(newId()))
  const [pickedId, pick] = useState<string>()
  const groups = stored?.all.filter(isStanding) ?? []
  const group =
    groups.find((each) => (pickedId ? each.id === pickedId : groupIds(each).includes(shared.groupId))) ??
    fresh
  const change = useMemo(() => keeping(group, own ?? [], shared, newId(), Date.now()), [group, own])
  const known = useMemo(() => new Set(shownPlayers(group).flatMap(({ senders }) => senders)), [group])
  if (!stored || !own) return null

  const news = change.adds?.[0]?.sheets ?? []
  const count = countEntries(news)
  const newcomers = [...new Set(news.map(({ sender }) => sender))].filter((sender) => !known.has(sender))
  const keep = (): void => {
    const { added, nothingNew } = text.friends.adding
    keptLink.addition = {
      change,
      game: shared.table,
      lastDay,
      message: count > 0 ? added(count) : nothingNew,
    }
    goTo(tableHref(shared.table))
  }
  return (
    <Card title={words.title}>
      {groups.length > 0 && (
        <Select
          label={text.friends.adding.addTo}
          options={[
            ...groups.map((each) => [each.id, titleOf(each)] as const),
            [fresh.id, text.friends.adding.aNewGroup],
          ]}
          value={group.id}
          onChange={pick}
        />
      )}
      {group === fresh ? (
        <p>{words.asNew(count, shared.players.length)}</p>
      ) : (
        <p>
          {count > 0 ? words.news(count, titleOf(group)) : words.nothingNew(titleOf(group))}{' '}
          {newcomers.length > 0 && words.newcomers(newcomers)}
        </p>
      )}
      <button type="button" class="button" onClick={keep}>
        {words.action}
      </button>
    </Card>
  )
}
