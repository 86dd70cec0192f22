import type { VNode } from 'preact'
import { useEffect, useLayoutEffect, useState } from 'preact/hooks'
import { joinedGroupId, joining, latestAdd, undoingAdd } from '../../core/league/adds.ts'
import { countEntries } from '../../core/league/entry.ts'
import { type Table, tableNamed } from '../../core/league/games.ts'
import { type Add, type Decision, type Group, isStanding, TOPICS, undoing } from '../../core/league/group.ts'
import { todayOf } from '../../core/league/table.ts'
import { localDay } from '../../platform/clock.ts'
import { keptField } from '../../platform/kept.ts'
import { history } from '../../play/history.ts'
import { Loading, Problem } from '../../play/Problem.tsx'
import { readdress } from '../../play/visit.ts'
import { takeHanded } from '../../routing/handed.ts'
import { helpHref, pageHref, tableHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import { Icon } from '../../ui/Icon.tsx'
import { Alert, News } from '../../ui/Live.tsx'
import { Page } from '../../ui/Page.tsx'
import { UndoLine } from '../../ui/UndoLine.tsx'
import { AddChat, type Addition } from './AddChat.tsx'
import { GroupView, type Open } from './GroupView.tsx'
import { keptLink } from './KeepCard.tsx'
import { titleOf } from './names.ts'
import { RemovedGroups } from './RemovedGroups.tsx'
import { SamePerson } from './SamePerson.tsx'
import { Select } from './Select.tsx'
import { showDay } from './shown-period.ts'
import { decide, newId, saveMany, useGroups, useOwnSheets } from './use-groups.ts'
import { useTodays } from './use-todays.ts'
import './FriendsPage.css'

/** What the line under the heading says of the last change, and how to take that change back. */
interface LastChange {
  readonly message: string
  readonly undo?: { readonly groupId: string; readonly decision: Decision } | 'latest-add' | undefined
}

const DOTS = 'M4.5 12h1m6 0h1m6 0h1'

/** `asked` is what the route says after `friends/`. */
export function FriendsPage({ asked }: { asked: string }): VNode {
  const words = text.friends
  const stored = useGroups()
  const own = useOwnSheets()
  const todays = useTodays()
  const [shownId, setShownId] = keptField('friends/group')
  const [lastTable, keepTable] = keptField('friends/game')
  const [routed, setRouted] = useState(() => tableNamed(asked, todays.app))
  const [handed, setHanded] = useState(() => takeHanded('friends'))
  const [adding, setAdding] = useState<'to-this' | 'to-new' | undefined>(handed ? 'to-this' : undefined)
  const [open, setOpen] = useState<Open>()
  const [news, setNews] = useState<LastChange>()
  // The news may name a player.
  useEffect(() => history.erasures.subscribe(() => setNews(undefined)), [])
  // After that, since subscribing clears the news at once.
  useEffect(() => {
    if (keptLink.addition) add(keptLink.addition)
    keptLink.addition = undefined
  }, [])
  useLayoutEffect(() => {
    if (news || adding) scrollTo(0, 0)
  }, [news, adding])
  // The button that was pressed is often gone afterwards, and would take the focus with it.
  useEffect(() => {
    if ((news || adding) && document.activeElement === document.body)
      document.querySelector('h1')?.focus({ preventScroll: true })
  }, [news, adding, stored])
  if (asked && !tableNamed(asked, todays.app))
    return <Problem title={words.noSuchTable.title} detail={words.noSuchTable.detail(asked.slice(0, 40))} />
  if (!stored) return <Loading />

  const groups = stored.all.filter(isStanding).sort((a, b) => titleOf(a).localeCompare(titleOf(b)))
  const group = groups.find(({ id }) => id === shownId) ?? groups[0]
  const lastAdd = group && latestAdd(group)
  const decideIn = (groupId: string | undefined, decision: Decision): void => {
    const found = stored.all.find(({ id }) => id === groupId)
    if (found) decide(found, decision)
  }

  function showTable(table: Table): void {
    keepTable(table)
    setRouted(table)
    readdress(tableHref(table))
  }

  function startAdding(to: typeof adding): void {
    setAdding(to)
    setOpen(undefined)
    setHanded(undefined)
    setNews(undefined)
  }

  /** The results show at once, but are only said to be added when they are in the database. */
  async function save(change: Group, message: string, undo: LastChange['undo']): Promise<void> {
    const waiting = { message: words.adding.saving }
    setNews(waiting)
    const isSafe = await saveMany(change)
    setNews((shown) =>
      shown === waiting ? { message: isSafe ? message : words.adding.notSafe, undo } : shown,
    )
  }

  function add({ change, game, lastDay, message }: Addition): void {
    startAdding(undefined)
    setShownId(change.id)
    if (routed) showTable(game)
    else keepTable(game)
    showDay(change.id, Math.min(lastDay, todayOf(game, todays)))
    save(change, message, change.adds && 'latest-add')
  }

  async function join(into: Group, other: Group): Promise<void> {
    const change = joining(into, other, newId(), Date.now())
    const message = words.editing.joined(titleOf(other), countEntries(change.adds?.[0]?.sheets ?? []))
    const putBack = { groupId: other.id, decision: { [TOPICS.groupRemoved]: '' } }
    setShownId(into.id)
    setOpen(undefined)
    await save(change, message, change.adds ? 'latest-add' : putBack)
    decide(other, { [TOPICS.groupRemoved]: 'yes' })
  }

  function change(changed: Group, decision: Decision, message: string): void {
    setOpen(undefined)
    setShownId(changed.id)
    setNews({ message, undo: { groupId: changed.id, decision: undoing(changed, decision) } })
    decide(changed, decision)
  }

  function undoAdd(undone: Add): void {
    decideIn(group?.id, undoingAdd(undone))
    decideIn(joinedGroupId(undone), { [TOPICS.groupRemoved]: '' })
    setNews({ message: words.undid(countEntries(undone.sheets)) })
  }

  function undoNews(): void {
    if (news?.undo === 'latest-add') {
      if (lastAdd) undoAdd(lastAdd)
    } else if (news?.undo) {
      decideIn(news.undo.groupId, news.undo.decision)
      setNews({ message: words.undone })
    }
  }

  return (
    <div class="friends">
      <Page
        title={group && adding !== 'to-new' ? titleOf(group) : words.title}
        lead={!group && words.lead}
        width="wide"
        action={
          group &&
          !adding && (
            <button
              type="button"
              class="button plain friends-edit"
              aria-haspopup="dialog"
              aria-label={words.editing.editGroup}
              title={words.editing.editGroup}
              onClick={() => setOpen({ kind: 'group' })}
            >
              <Icon path={DOTS} />
            </button>
          )
        }
      >
        <Alert class="error">
          {stored.failed && words.notRead}
          {stored.unread > 0 && words.unread(stored.unread)}
        </Alert>
        <UndoLine
          class={news ? 'friends-news' : 'unseen'}
          label={news?.undo && words.undo}
          occasion={news}
          onUndo={undoNews}
        >
          <News occasion={news}>{news?.message}</News>
        </UndoLine>
        {group && !adding ? (
          <>
            {groups.length > 1 && (
              <Select
                label={words.group}
                isLabelUnseen
                options={groups.map((each) => [each.id, titleOf(each)])}
                value={group.id}
                onChange={(id) => {
                  setShownId(id)
                  setRouted(undefined)
                  readdress(pageHref('friends'))
                  setNews(undefined)
                }}
              />
            )}
            <SamePerson
              key={`same ${group.id}`}
              group={group}
              onChange={(decision, message) => change(group, decision, message)}
            />
            <GroupView
              key={group.id}
              group={group}
              groups={groups}
              own={own}
              todays={todays}
              routed={routed}
              lastTable={lastTable}
              open={open}
              onOpen={setOpen}
              onTable={showTable}
              onAddChat={() => startAdding('to-this')}
              onNewGroup={() => startAdding('to-new')}
              onJoin={(other) => join(group, other)}
              onChange={(decision, message) => change(group, decision, message)}
            />
            {lastAdd && !news?.undo && news?.message !== words.adding.saving && (
              <UndoLine
                class="friends-last quiet small"
                label={words.undo}
                occasion={lastAdd.id}
                onUndo={() => undoAdd(lastAdd)}
              >
                <p>
                  {words.lastAdd(
                    countEntries(lastAdd.sheets),
                    text.dates.inList(localDay(lastAdd.at), todays.local),
                  )}
                </p>
              </UndoLine>
            )}
          </>
        ) : (
          <div class="columns">
            <div class="card">
              <AddChat
                key={`${adding} ${Boolean(handed)}`}
                groups={groups}
                current={adding === 'to-new' ? undefined : group}
                handed={handed}
                own={own}
                today={todays.local}
                onAdd={add}
                onCancel={group || handed ? () => startAdding(undefined) : undefined}
              />
            </div>
            {!handed && <HowToGetAChat />}
          </div>
        )}
        {!adding && <RemovedGroups groups={stored.all.filter((each) => !isStanding(each))} />}
      </Page>
    </div>
  )
}

function HowToGetAChat(): VNode {
  const { title, lead, ways, privacy, more } = text.friends.intro
  return (
    <Card title={title}>
      <p>{lead}</p>
      <dl class="friends-ways">
        {ways.flatMap(({ app, how }) => [<dt key={app}>{app}</dt>, <dd key={how}>{how}</dd>])}
      </dl>
      <p class="quiet small">
        {privacy} <a href={helpHref('friends')}>{more}</a>
      </p>
    </Card>
  )
}
