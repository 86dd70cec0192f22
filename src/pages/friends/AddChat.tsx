import type { VNode } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { countEntries, mergeSheets, type Sheet, unpackGrid } from '../../core/league/entry.ts'
import { type LeagueGame, leagueTraits } from '../../core/league/games.ts'
import { changeFor, emptyGroup, type Group, groupName, newSheets, TOPICS } from '../../core/league/group.ts'
import { playersOf } from '../../core/league/players.ts'
import { gridText } from '../../core/share-text.ts'
import { WORD_LENGTH } from '../../core/word.ts'
import { handToEditor } from '../../games/reverse/editor/use-grid.ts'
import { makerHref } from '../../routing/routes.ts'
import { counted, figure } from '../../ui/wording.ts'
import { ChatFields } from './ChatFields.tsx'
import { NameField } from './NameField.tsx'
import { FoundSheets, PassedOverList, Whose } from './Preview.tsx'
import { Select } from './Select.tsx'
import { newGroupId, saveMany } from './use-groups.ts'
import { type Found, useReading } from './use-reading.ts'
import { readingFaultText } from './wording.ts'
import './AddChat.css'

export interface Added {
  readonly groupId: string
  /** The game with the most results in the chat. */
  readonly game: LeagueGame
  readonly text: string
}

interface Props {
  readonly groups: readonly Group[]
  /** The group to add to at first. Without one, the chat starts a group. */
  readonly current: Group | undefined
  /** A text that was shared to the app, which needs no fields. */
  readonly handed: string
  readonly onAdded: (added: Added) => void
  readonly onCancel: (() => void) | undefined
}

/** With more results that have no sender, they are asked about as one. */
const MAX_QUESTIONS = 12

export function AddChat({ groups, current, handed, onAdded, onCancel }: Props): VNode {
  const [source, setSource] = useState<string | File | undefined>(handed || undefined)
  const reading = useReading(source)
  const found = reading.kind === 'results' ? reading : undefined
  const [fresh] = useState(() => emptyGroup(newGroupId()))
  const [pickedId, pickGroup] = useState<string>()
  const [typedName, setTypedName] = useState('')
  const [senders, setSenders] = useState<Readonly<Record<number, string>>>({})
  const [isAsked, setAsked] = useState(false)
  const [complaint, complain] = useState('')

  const suggested = (handed && groupOfSender(found, current ? [current, ...groups] : groups)) || current
  const group = groups.find(({ id }) => id === (pickedId ?? suggested?.id)) ?? fresh
  const unclaimed = found?.unclaimed ?? []
  const questions = unclaimed.length > MAX_QUESTIONS ? [unclaimed] : unclaimed.map((result) => [result])
  const claimed = questions.flatMap((results, place) => {
    const sender = senders[place]
    return sender ? results.map(({ game, entry }): Sheet => ({ sender, game, entries: [entry] })) : []
  })
  const newCount = useMemo(() => found && countEntries(newSheets(group, found.sheets)), [found, group])
  const players = playersOf(group, []).filter(({ isRemoved }) => !isRemoved)

  function add({ sheets, name }: Found): void {
    const all = mergeSheets([...sheets, ...claimed])
    const game = commonestGame(all)
    if (!game) {
      complain(unclaimed.length > 0 ? 'Say whose it is first.' : 'There is no result here to add.')
      return
    }
    const news = newSheets(group, all)
    const title =
      group === fresh && (typedName || name || (groups.length > 0 && `Friends ${groups.length + 1}`))
    const naming = changeFor(group, title ? { [TOPICS.groupName]: title } : {}, Date.now())
    const text = addedText(all, news, unclaimed.length - claimed.length)
    const show = (): void => onAdded({ groupId: group.id, game, text })
    if (news.length > 0) saveMany({ ...naming, sheets: news }, show)
    else show()
  }

  // The button waits for the reading.
  useLayoutEffect(() => {
    if (!isAsked || reading.kind === 'reading') return
    setAsked(false)
    if (found) add(found)
    else if (reading.kind === 'idle') complain('Paste a chat, or choose its file, first.')
  }, [isAsked, reading.kind])

  const changeSource = (next: string | File | undefined): void => {
    setSource(next)
    setSenders({})
    setAsked(false)
    complain('')
  }
  const isFault = reading.kind !== 'idle' && reading.kind !== 'reading' && reading.kind !== 'results'

  return (
    <div class="stack friends-add">
      {!handed && <ChatFields source={source} onSource={changeSource} />}
      <p role="status">
        {found && <b>{foundText(found, group === fresh ? undefined : newCount)}</b>}
        {reading.kind === 'reading' && <span class="quiet">Reading…</span>}
      </p>
      {reading.kind === 'reading' && (source instanceof File || reading.progress > 0) && (
        <div class="friends-progress">
          <progress aria-label="Read so far" value={reading.progress} />
          <button type="button" class="button" onClick={() => changeSource(undefined)}>
            Cancel reading
          </button>
        </div>
      )}
      {found && (
        <>
          <FoundSheets sheets={found.sheets} />
          {questions.map((results, place) => (
            <Whose
              key={place}
              results={results}
              players={players}
              sender={senders[place]}
              onSender={(sender) => {
                setSenders({ ...senders, [place]: sender })
                complain('')
              }}
            />
          ))}
          <PassedOverList passedOver={found.passedOver} />
          {groups.length > 0 && (
            <Select
              label="Add to"
              options={[
                ...groups.map((each) => [each.id, groupName(each)] as const),
                [fresh.id, 'A new group'],
              ]}
              value={group.id}
              onChange={(id) => {
                pickGroup(id)
                setSenders({})
              }}
            />
          )}
          {groups.length > 0 && group === fresh && (
            <NameField label="Group name" name={typedName} placeholder={found.name} onName={setTypedName} />
          )}
        </>
      )}
      <p class="error" role="alert">
        {isFault ? readingFaultText(reading) : complaint}
      </p>
      <div class="actions friends-confirm">
        {onCancel && (
          <button type="button" class="button" onClick={onCancel}>
            Cancel
          </button>
        )}
        <button type="button" class="button primary" onClick={() => setAsked(true)}>
          Add results
        </button>
      </div>
      {handed && found && <MakerLink found={found} />}
    </div>
  )
}

function groupOfSender(found: Found | undefined, groups: readonly Group[]): Group | undefined {
  const sender = found?.sheets[0]?.sender
  return groups.find(({ sheets }) => sheets.some((sheet) => sheet.sender === sender))
}

function commonestGame(sheets: readonly Sheet[]): LeagueGame | undefined {
  const countOf = (game: LeagueGame): number => countEntries(sheets.filter((sheet) => sheet.game === game))
  return [...new Set(sheets.map(({ game }) => game))].sort((a, b) => countOf(b) - countOf(a))[0]
}

function foundText({ sheets, unclaimed }: Found, newCount: number | undefined): string {
  const named = countEntries(sheets)
  if (named + unclaimed.length === 0) return 'No Wordle or Fivefold result to add was found.'
  const players = new Set(sheets.map(({ sender }) => sender)).size
  const from = unclaimed.length === 0 ? ` from ${counted(players, 'player')}` : ''
  const known = newCount !== undefined && newCount < named ? ` ${figure(named - newCount)} already here.` : ''
  return `Found ${counted(named + unclaimed.length, 'result')}${from}.${known}`
}

function addedText(all: readonly Sheet[], news: readonly Sheet[], unnamed: number): string {
  const known = countEntries(all) - countEntries(news)
  return [
    news.length > 0 ? `Added ${counted(countEntries(news), 'result')}.` : 'Nothing was new.',
    known > 0 && `${figure(known)} ${known === 1 ? 'was' : 'were'} here already.`,
    unnamed > 0 && `Left out ${figure(unnamed)} with no name.`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** Whoever shares one grid to the app may want a puzzle of it, and no table. */
function MakerLink({ found }: { found: Found }): VNode | null {
  const [only, another] = [
    ...found.unclaimed,
    ...found.sheets.flatMap(({ game, entries }) => entries.slice(0, 2).map((entry) => ({ game, entry }))),
  ]
  if (!only?.entry.grid || another || leagueTraits(only.game).tiles !== WORD_LENGTH) return null
  return (
    <a
      class="button plain"
      href={makerHref('reverse')}
      onClick={() => handToEditor('maker', gridText(unpackGrid(only.entry.grid), 'light'))}
    >
      Make a Reverse puzzle of it
    </a>
  )
}
