import type { VNode } from 'preact'
import type { PassedOver } from '../../core/chat/league-results.ts'
import { countEntries, type Sheet } from '../../core/league/entry.ts'
import { chosen, type Group, TOPICS } from '../../core/league/group.ts'
import { text } from '../../text/text.ts'
import { Fold } from '../../ui/Fold.tsx'
import { Switch } from '../../ui/Switch.tsx'
import type { Found } from './use-reading.ts'

// What a chat holds, before any of it is kept.

const MAX_LINES = 40

function Tally({ lines }: { lines: readonly (readonly [VNode, string])[] }): VNode | null {
  if (lines.length === 0) return null
  return (
    <ul class="friends-tally">
      {lines.slice(0, MAX_LINES).map(([name, count], place) => (
        <li key={place}>
          {name} <b>{count}</b>
        </li>
      ))}
      {lines.length > MAX_LINES && (
        <li class="quiet">{text.friends.adding.andMore(lines.length - MAX_LINES)}</li>
      )}
    </ul>
  )
}

/** By game and player. A lone result is shown by its score. */
export function FoundSheets({ sheets }: { sheets: readonly Sheet[] }): VNode {
  const words = text.friends.adding
  const line = ({ sender, game, entries }: Sheet): [VNode, string] => [
    <bdi>{sender}</bdi>,
    entries[0] && entries.length === 1
      ? words.loneResult(game, entries[0].number, entries[0])
      : words.results(entries.length),
  ]
  return (
    <>
      {[...new Set(sheets.map(({ game }) => game))]
        .map((game) => ({ game, those: sheets.filter((sheet) => sheet.game === game) }))
        .sort((a, b) => countEntries(b.those) - countEntries(a.those))
        .map(({ game, those }) => (
          <div key={game}>
            <h2 class="friends-label">{text.friends.tableName(game)}</h2>
            <Tally lines={those.toSorted((a, b) => b.entries.length - a.entries.length).map(line)} />
          </div>
        ))}
    </>
  )
}

type Left = Pick<Found, 'passedOver' | 'doubtful'>

const gameTopic = (name: string): string => TOPICS.told(`game/${name.toLowerCase()}`)

function topicOf({ reason }: PassedOver): string | undefined {
  if (reason.kind === 'several-boards') return gameTopic(String(reason.boards))
  return reason.kind === 'other-game' ? gameTopic(reason.name) : undefined
}

/** What was left out, in two parts: games that the group has been told of already, and the rest. */
function byTold({ passedOver, doubtful }: Left, group: Group, wasTold: boolean): Left {
  const fits = (topic: string | undefined): boolean => Boolean(topic && chosen(group, topic)) === wasTold
  return {
    passedOver: passedOver.filter((each) => fits(topicOf(each))).slice(0, MAX_LINES),
    doubtful: doubtful.filter(({ name }) => fits(gameTopic(name))).slice(0, MAX_LINES),
  }
}

/** The topics of the games that the preview names for the first time. */
export function gamesNamed(found: Left, group: Group): string[] {
  const { passedOver, doubtful } = byTold(found, group, false)
  return [
    ...passedOver.flatMap((each) => topicOf(each) ?? []),
    ...doubtful.map(({ name }) => gameTopic(name)),
  ]
}

/** What every chat is full of, and nobody takes for a result. */
const EVERYDAY_REASONS = ['quoted', 'talk', 'not-daily']

/** Whether the preview would ask something, or tell of something left out that the group has not heard of. */
export function isWorthALook(found: Found, group: Group): boolean {
  const { passedOver, doubtful } = byTold(found, group, false)
  return (
    found.unclaimed.length + found.questions.length + doubtful.length > 0 ||
    passedOver.some(({ reason }) => !EVERYDAY_REASONS.includes(reason.kind))
  )
}

interface PassedOverProps {
  readonly found: Left
  readonly group: Group
  /** The names of the doubtful games that are to count after all. */
  readonly letIn: readonly string[]
  readonly onLetIn: (names: readonly string[]) => void
}

/** A game is named at the first add that passes it over, and folded away after that. */
export function PassedOverList({ found, group, letIn, onLetIn }: PassedOverProps): VNode {
  const words = text.friends.adding
  const line = ({ reason, count, senders }: PassedOver): [VNode, string] => [
    <span>
      {words.reason(reason)}
      {senders.length > 0 && (
        <small class="quiet">{senders.map((name) => `\u2068${name}\u2069`).join(', ')}</small>
      )}
    </span>,
    text.formats.number(count),
  ]
  const list = ({ passedOver, doubtful }: Left): VNode | false =>
    passedOver.length + doubtful.length > 0 && (
      <>
        <Tally lines={passedOver.map(line)} />
        {doubtful.map(({ name, results }) => (
          <Switch
            key={name}
            label={words.doubtful(name)}
            detail={words.doubtfulDetail(
              results.length,
              text.friends.tableName(results[0]?.game ?? 'wordle'),
            )}
            isOn={letIn.includes(name)}
            onChange={(isOn) => onLetIn(isOn ? [...letIn, name] : letIn.filter((other) => other !== name))}
          />
        ))}
      </>
    )
  const [news, told] = [list(byTold(found, group, false)), list(byTold(found, group, true))]
  return (
    <>
      {news && (
        <div>
          <h2 class="friends-label">{words.passedOver}</h2>
          {news}
        </div>
      )}
      {told && (
        <Fold title={words.passedOverBefore} isLazy>
          {told}
        </Fold>
      )}
    </>
  )
}
