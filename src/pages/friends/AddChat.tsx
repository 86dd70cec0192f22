import type { VNode } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { Day } from '../../core/days.ts'
import { adding } from '../../core/league/adds.ts'
import { arrivalOf, underKnownNames } from '../../core/league/arrival.ts'
import { type Sheet, unionSheets, unpackGrid } from '../../core/league/entry.ts'
import { dayOfPuzzle, isOutOfSix, type Table } from '../../core/league/games.ts'
import { changeFor, emptyGroup, type Group, mergeCopies, TOPICS } from '../../core/league/group.ts'
import { arePlain } from '../../core/league/plain-arrival.ts'
import { seenTogether } from '../../core/league/same-person.ts'
import { gridText } from '../../core/share-text.ts'
import { handToEditor } from '../../games/reverse/editor/use-grid.ts'
import { makerHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Alert, News } from '../../ui/Live.tsx'
import { addedText, commonestGame, foundText, removedTexts, suggestGroup } from './addition.ts'
import { ChatFields } from './ChatFields.tsx'
import { NameField } from './NameField.tsx'
import { shownPlayers, titleOf } from './names.ts'
import { FoundSheets, gamesNamed, isWorthALook, PassedOverList } from './Preview.tsx'
import { isUndated, ReaderQuestions, Whose } from './Questions.tsx'
import { Select } from './Select.tsx'
import { newId } from './use-groups.ts'
import { type Found, type GivenAnswers, refusalText, useReading } from './use-reading.ts'
import './AddChat.css'

export interface Addition {
  readonly change: Group
  /** The game with the most results just added, and the date of its latest. */
  readonly game: Table
  readonly lastDay: Day
  readonly message: string
}

interface Props {
  readonly groups: readonly Group[]
  /** The group to add to at first. Without one, the chat starts a group. */
  readonly current: Group | undefined
  /** What Paste or the share sheet brought. It needs no fields, and no preview if nothing in it is doubtful. */
  readonly handed: string | File | undefined
  /** The player's own Dailies, which a result may clash with. Undefined until they are read. */
  readonly own: readonly Sheet[] | undefined
  /** The player's own date. */
  readonly today: Day
  readonly onAdd: (addition: Addition) => void
  readonly onCancel: (() => void) | undefined
}

/** With more results that have no sender, they are asked about as one. */
const MAX_QUESTIONS = 12

export function AddChat({ groups, current, handed, own, today, onAdd, onCancel }: Props): VNode {
  const words = text.friends.adding
  const [source, setSource] = useState<string | File | undefined>(handed)
  const [answers, setAnswers] = useState<GivenAnswers>({})
  const { reading, found } = useReading(source, today, answers)
  const [fresh] = useState(() => emptyGroup(newId()))
  const [pickedId, pickGroup] = useState<string>()
  const [typedName, setTypedName] = useState('')
  const [letIn, setLetIn] = useState<readonly string[]>([])
  const [owners, setOwners] = useState<Readonly<Record<string, string>>>({})
  const [isAsked, setAsked] = useState(false)
  const [complaint, complain] = useState<{ message: string }>()

  const suggestion = useMemo(() => suggestGroup(found, current, groups), [found, current?.id, groups.length])
  const group = groups.find(({ id }) => id === (pickedId ?? suggestion.id)) ?? fresh
  const players = useMemo(() => shownPlayers(group), [group])

  const doubted = found?.doubtful.flatMap(({ name, results }) => (letIn.includes(name) ? results : [])) ?? []
  const nameless = [...(found?.unclaimed ?? []), ...doubted.filter(({ sender }) => !sender)]
  const questions = (nameless.length > MAX_QUESTIONS ? [nameless] : nameless.map((result) => [result])).map(
    (results, place) => ({ results, key: JSON.stringify([place, results[0]]) }),
  )
  const claimed = questions.flatMap(({ results, key }) =>
    owners[key] ? results.map((each) => ({ ...each, sender: owners[key] })) : [],
  )
  const named = useMemo(
    () => unionSheets(underKnownNames(players, [...(found?.sheets ?? []), ...doubted.flatMap(sheetOf)])),
    [found, letIn, players],
  )
  const arrival = useMemo(() => arrivalOf(group, named), [group, named])

  function add(chat: Found): void {
    const all = claimed.length > 0 ? [...named, ...claimed.flatMap(sheetOf)] : named
    const outcome = all === named ? arrival : arrivalOf(group, all)
    const shown = outcome.news.length > 0 ? outcome.news : all
    const game = commonestGame(shown)
    const undated = isUndated(chat.questions, answers)
    if (!game) {
      complain({
        message: nameless.length > 0 ? words.sayWhose : undated ? words.answerFirst : words.nothingToAdd,
      })
      return
    }
    const title =
      group === fresh &&
      (typedName || chat.name || (groups.length > 0 && text.friends.numberedGroup(groups.length + 1)))
    const decision = {
      ...Object.fromEntries(gamesNamed(chat, group).map((topic) => [topic, 'yes'])),
      ...(title && { [TOPICS.groupName]: title }),
    }
    const [id, now] = [newId(), Date.now()]
    const senders = [...new Set(all.map(({ sender }) => sender))]
    const hasNewcomer =
      group !== fresh && senders.some((sender) => !players.some((known) => known.senders.includes(sender)))
    const choices = hasNewcomer && { choices: [seenTogether(id, senders, now)] }
    const numbers = shown.flatMap((sheet) =>
      sheet.game === game ? (sheet.entries.at(-1)?.number ?? []) : [],
    )
    onAdd({
      change: mergeCopies(
        adding(group, { id, at: now, sheets: outcome.news, ...choices }),
        changeFor(group, decision, now),
      ),
      game,
      lastDay: dayOfPuzzle(
        game,
        numbers.reduce((a, b) => Math.max(a, b)),
      ),
      message: addedText(outcome, nameless.length - claimed.length, undated),
    })
  }

  const [wasLookedAt, setLookedAt] = useState(!handed)
  useLayoutEffect(() => {
    if (!found || !own || wasLookedAt) return
    setLookedAt(true)
    const isDoubtful = isWorthALook(found, group) || removedTexts(arrival).length > 0
    if (named.length > 0 && !isDoubtful && arePlain(arrival.news, shownPlayers(group, own), today)) add(found)
  }, [found, own])

  // A preview that arrives during a tap pushes the button from under the finger. The button then acts on the release,
  // and cancels the click, which would go elsewhere.
  const wasPressedEarly = useRef(false)

  // The button waits for the reading.
  useLayoutEffect(() => {
    if (!isAsked || reading.kind === 'reading') return
    setAsked(false)
    if (reading.kind === 'results') add(reading)
    else if (reading.kind === 'idle') complain({ message: words.pasteFirst })
  }, [isAsked, reading.kind])

  const changeSource = (next: string | File | undefined): void => {
    setSource(next)
    setAnswers({})
    setOwners({})
    setAsked(false)
    complain(undefined)
  }
  const isRefused = reading.kind !== 'idle' && reading.kind !== 'reading' && reading.kind !== 'results'

  return (
    <div class="stack friends-add">
      {!handed && <ChatFields source={source} onSource={changeSource} />}
      <News>
        {found && (
          <b>{foundText(named, nameless.length, arrival.known, isUndated(found.questions, answers))}</b>
        )}
        {!found && reading.kind === 'reading' && <span class="quiet">{words.reading}</span>}
      </News>
      {reading.kind === 'reading' && !found && (source instanceof File || reading.progress > 0) && (
        <div class="friends-progress">
          <progress aria-label={words.readSoFar} value={reading.progress} />
          <button type="button" class="button" onClick={handed ? onCancel : () => changeSource(undefined)}>
            {words.cancelReading}
          </button>
        </div>
      )}
      {found && (
        <>
          {groups.length > 0 && (
            <>
              {current && suggestion.areStrangers && <p>{words.strangers(titleOf(current))}</p>}
              <Select
                label={words.addTo}
                options={[
                  ...groups.map((each) => [each.id, titleOf(each)] as const),
                  [fresh.id, words.aNewGroup],
                ]}
                value={group.id}
                onChange={(id) => {
                  pickGroup(id)
                  setOwners({})
                }}
              />
              {group === fresh && (
                <NameField
                  label={text.friends.editing.groupName}
                  name={typedName}
                  placeholder={found.name}
                  onName={setTypedName}
                />
              )}
            </>
          )}
          <ReaderQuestions
            questions={found.questions}
            answers={answers}
            today={today}
            onAnswers={(next) => {
              setAnswers(next)
              complain(undefined)
            }}
          />
          {questions.map(({ results, key }) => (
            <Whose
              key={`${key} ${group.id}`}
              results={results}
              names={[
                ...players.filter(({ isRemoved }) => !isRemoved),
                ...found.senders
                  .filter((sender) => !players.some(({ senders }) => senders.includes(sender)))
                  .map((sender) => ({ id: sender, name: sender })),
              ]}
              sender={owners[key]}
              onSender={(sender) => {
                setOwners({ ...owners, [key]: sender })
                complain(undefined)
              }}
            />
          ))}
          <FoundSheets sheets={named} />
          {removedTexts(arrival).map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
          <PassedOverList found={found} group={group} letIn={letIn} onLetIn={setLetIn} />
        </>
      )}
      <Alert class="error" occasion={complaint}>
        {isRefused ? refusalText(reading) : complaint?.message}
      </Alert>
      <div class="actions friends-confirm">
        {onCancel && (
          <button type="button" class="button" onClick={onCancel}>
            {text.dialog.cancel}
          </button>
        )}
        {!(handed && isRefused) && (
          <button
            type="button"
            class="button primary"
            onClick={() => setAsked(true)}
            onPointerDown={({ button, currentTarget, pointerId }) => {
              wasPressedEarly.current = !found && button === 0
              if (wasPressedEarly.current) currentTarget.setPointerCapture(pointerId)
            }}
            onPointerUp={() => wasPressedEarly.current && found && setAsked(true)}
            onTouchEnd={(event) => wasPressedEarly.current && found && event.preventDefault()}
          >
            {words.addResults}
          </button>
        )}
      </div>
      {handed && found && <MakerLink found={found} />}
    </div>
  )
}

function sheetOf({ sender, game, entry }: Found['unclaimed'][number]): Sheet[] {
  return sender ? [{ sender, game, entries: [entry] }] : []
}

/** Whoever shares one grid to the app may want a puzzle of it, and no table. */
function MakerLink({ found }: { found: Found }): VNode | null {
  const [only, another] = [
    ...found.unclaimed,
    ...found.sheets.flatMap(({ game, entries }) => entries.slice(0, 2).map((entry) => ({ game, entry }))),
  ]
  if (!only?.entry.grid || another || !isOutOfSix(only.game)) return null
  return (
    <a
      class="button plain"
      href={makerHref('reverse')}
      onClick={() => handToEditor('maker', gridText(unpackGrid(only.entry.grid), 'light'))}
    >
      {text.friends.adding.makePuzzle}
    </a>
  )
}
