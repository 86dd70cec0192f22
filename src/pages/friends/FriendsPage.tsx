import type { VNode } from 'preact'
import { useEffect, useLayoutEffect, useState } from 'preact/hooks'
import { type Decision, groupName, isStanding, undoing } from '../../core/league/group.ts'
import { keep, keptField } from '../../platform/kept.ts'
import { history } from '../../play/history.ts'
import { Loading } from '../../play/Problem.tsx'
import { handedChat } from '../../routing/handed-chat.ts'
import { helpHref } from '../../routing/routes.ts'
import { Card } from '../../ui/Card.tsx'
import { Page } from '../../ui/Page.tsx'
import { counted } from '../../ui/wording.ts'
import { AddChat, type Added } from './AddChat.tsx'
import { RemovedGroups } from './GroupDialog.tsx'
import { GroupView, SHOWN_GAME } from './GroupView.tsx'
import { decide, useGroups, useOwnSheets } from './use-groups.ts'
import './FriendsPage.css'

interface News {
  readonly text: string
  readonly undo?: { readonly groupId: string; readonly decision: Decision }
}

export function FriendsPage(): VNode {
  const stored = useGroups()
  const own = useOwnSheets()
  const [shownId, setShownId] = keptField('friends/group')
  const [handed, setHanded] = useState(handedChat.peek())
  const [adding, setAdding] = useState<'to-this' | 'to-new' | undefined>(handed ? 'to-this' : undefined)
  const [news, setNews] = useState<News>()
  useEffect(() => {
    handedChat.value = ''
  }, [])
  // It may name a player.
  useEffect(() => history.erasures.subscribe(() => setNews(undefined)), [])
  useLayoutEffect(() => {
    if (news || adding) scrollTo(0, 0)
  }, [news, adding])
  if (!stored) return <Loading />

  const groups = stored.all.filter(isStanding).sort((a, b) => groupName(a).localeCompare(groupName(b)))
  const group = groups.find(({ id }) => id === shownId) ?? groups[0]
  const undone = stored.all.find(({ id }) => id === news?.undo?.groupId)

  const startAdding = (to: typeof adding): void => {
    setAdding(to)
    setHanded('')
    setNews(undefined)
  }
  const onAdded = ({ groupId, game, text }: Added): void => {
    startAdding(undefined)
    setShownId(groupId)
    keep(SHOWN_GAME, game)
    setNews({ text })
  }
  const form = (
    <AddChat
      key={`${adding} ${handed !== ''}`}
      groups={groups}
      current={adding === 'to-new' ? undefined : group}
      handed={handed}
      onAdded={onAdded}
      onCancel={group || handed ? () => startAdding(undefined) : undefined}
    />
  )

  return (
    <div class="friends">
      <Page
        title={group && adding !== 'to-new' ? groupName(group) : 'Friends'}
        lead={!group && 'Paste the group chat, Wordle results and all, and get its league table.'}
        width="wide"
        action={
          group &&
          !adding && (
            <button type="button" class="button primary" onClick={() => startAdding('to-this')}>
              Add a chat
            </button>
          )
        }
      >
        <p class="error" role="alert">
          {stored.failed && "Your groups can't be read just now. None is lost, and Fivefold keeps trying."}
          {stored.unread > 0 &&
            `${counted(stored.unread, 'group')} can't be read by this version: kept, but not shown.`}
        </p>
        <div class="friends-news" role="status">
          {news && <p dir="auto">{news.text}</p>}
          {news?.undo && undone && (
            <button
              type="button"
              class="button plain"
              onClick={() => {
                decide(undone, news.undo?.decision ?? {})
                setShownId(undone.id)
                setNews(undefined)
              }}
            >
              Undo
            </button>
          )}
        </div>
        {group && !adding ? (
          <GroupView
            key={group.id}
            group={group}
            groups={groups}
            own={own}
            onGroup={(id) => {
              setShownId(id)
              setNews(undefined)
            }}
            onNewGroup={() => startAdding('to-new')}
            onRemove={(decision, text) => {
              setNews({ text, undo: { groupId: group.id, decision: undoing(group, decision) } })
              decide(group, decision)
            }}
          />
        ) : (
          <div class="columns">
            <div class="card">{form}</div>
            {!handed && <HowToGetAChat />}
          </div>
        )}
        {!adding && <RemovedGroups groups={stored.all.filter((each) => !isStanding(each))} />}
      </Page>
    </div>
  )
}

function HowToGetAChat(): VNode {
  return (
    <Card title="Nobody has to switch">
      <p>Friends keep playing what they play, and posting where they post. There is no account.</p>
      <dl class="friends-ways">
        <dt>WhatsApp</dt>
        <dd>Export chat, without media. Then choose that file here.</dd>
        <dt>Telegram</dt>
        <dd>On a computer, export the chat as JSON.</dd>
        <dt>Discord, Slack and others</dt>
        <dd>Select the messages, copy and paste.</dd>
      </dl>
      <p class="quiet small">
        Only names, scores and grids are kept, on this device. The messages are not.{' '}
        <a href={helpHref('friends')}>More about Friends</a>
      </p>
    </Card>
  )
}
