import type { Day, Time } from '../../days.ts'
import { adding } from '../adds.ts'
import { type Entry, isSameResult, type Sheet } from '../entry.ts'
import { dayOfPuzzle, gamesOf, type Table } from '../games.ts'
import { choicesOf, chosen, type Group, OWN_SENDER, sheetsOf, TOPICS } from '../group.ts'
import { entriesOf, type Player, playersOf } from '../players.ts'
import { pushTo } from '../results.ts'
import { seenTogether } from '../same-person.ts'
import { hashOf } from './envelope.ts'
import { ID_LIMIT, type SharedPlayer, type SharedTable } from './table-code.ts'

// How a group goes out in a link, and how a link comes into a group.

/** The group's own id is random and is in no link, so a sender, who may be a phone number, cannot be tried against this. */
const idMadeHere = (group: Group, subject: string): number => hashOf(`${subject}\n${group.id}`) % ID_LIMIT
const GROUP_ITSELF = '\n'

/** The ids that links have brought, each with its sender or, for a group's id, any value. */
function idsBrought(group: Group, topicOf: (id: number | '') => string): [id: number, value: string][] {
  const start = topicOf('')
  return [...choicesOf(group).values()]
    .filter(({ topic, value }) => value && topic.startsWith(start))
    .sort((a, b) => a.at - b.at)
    .map(({ topic, value }) => [Number(topic.slice(start.length)), value])
}

/** Every id that the group goes by. It goes out under the first, so that the link's maker knows it again. */
export function groupIds(group: Group): [number, ...number[]] {
  const own = idMadeHere(group, GROUP_ITSELF)
  const [first = own, ...others] = idsBrought(group, TOPICS.linkedGroup).map(([id]) => id)
  return [first, ...others, own]
}

/** The same, for a player. */
function playerIds(group: Group, { senders, isMe }: Player): number[] {
  const brought = idsBrought(group, TOPICS.linkedPlayer).filter(([, sender]) => senders.includes(sender))
  const names = isMe ? [...senders, OWN_SENDER] : senders
  return [...brought.map(([id]) => id), ...names.map((sender) => idMadeHere(group, sender))]
}

/** The players of one table, with the results that count up to `last`. */
export function sharedPlayers(
  group: Group,
  players: readonly Player[],
  table: Table,
  last: Day,
): SharedPlayer[] {
  return players
    .filter(({ isRemoved }) => !isRemoved)
    .map((player) => ({
      id: playerIds(group, player)[0] ?? 0,
      name: player.name,
      sheets: gamesOf(table)
        .map((game) => ({
          game,
          entries: entriesOf(player, game).filter(({ number }) => dayOfPuzzle(game, number) <= last),
        }))
        .filter(({ entries }) => entries.length > 0),
    }))
    .filter(({ sheets }) => sheets.length > 0)
}

/** Six digits or more, with the marks that phones put among them. */
const PHONE_NUMBER = /[+(]{0,2}\p{Nd}(?:[\s\p{Pd}\p{Cf}()./]{0,3}\p{Nd}){5,}\)?/gu

/** Empty if the name was nothing else. */
export function withoutPhoneNumber(name: string): string {
  const rest = name.replace(PHONE_NUMBER, '')
  return rest === name ? name : /\p{L}/u.test(rest) ? rest.trim() : ''
}

/** "Player 3", in any language. Another link may call somebody else so. */
const STAND_IN_NAME = /^\p{L}+ \d+$/u

/** Who each player of the link is here: by id, or else by a name that no other player of the link has claimed. */
function matched(group: Group, players: readonly Player[], shared: SharedTable): (Player | undefined)[] {
  const known = new Map(
    players.flatMap((player) => playerIds(group, player).map((id) => [id, player] as const)),
  )
  const claimed = new Set(shared.players.map(({ id }) => known.get(id)))
  return shared.players.map(({ id, name }) => {
    const isNamesake = (other: Player): boolean =>
      !STAND_IN_NAME.test(name) &&
      !claimed.has(other) &&
      (other.name === name || other.senders.includes(name))
    const player = known.get(id) ?? players.find(isNamesake)
    claimed.add(player)
    return player
  })
}

/** Leaves out what the player has here in any way: under another name, removed, given to them or given away. */
function newTo(player: Player, group: Group, sheet: Sheet): Sheet {
  const held = new Map<number, Entry[]>()
  const posted = sheetsOf(group).filter(({ sender }) => player.senders.includes(sender))
  for (const { game, entries } of [...posted, ...player.sheets, ...player.removedSheets])
    if (game === sheet.game) for (const entry of entries) pushTo(held, entry.number, entry)
  const isHeld = (entry: Entry): boolean | undefined =>
    held.get(entry.number)?.some((other) => isSameResult(entry, other) && (other.grid || !entry.grid))
  return { ...sheet, entries: sheet.entries.filter((entry) => !isHeld(entry)) }
}

/** The change that brings a link into `group`, as one add. It is empty if the link has nothing new. */
export function keeping(
  group: Group,
  own: readonly Sheet[],
  shared: SharedTable,
  id: string,
  at: Time,
): Group {
  const players = playersOf(group, own)
  const taken = new Set(players.flatMap(({ senders }) => senders))
  const decision: Record<string, string> = {}
  const senders: string[] = []
  const matches = matched(group, players, shared)
  const sheets = shared.players.flatMap((theirs, place) => {
    const player = matches[place]
    let sender = player?.id || theirs.name
    if (!player?.id) {
      for (let copy = 2; taken.has(sender); copy++) sender = `${theirs.name} (${copy})`
      if (sender !== theirs.name) decision[TOPICS.nameOf(sender)] = theirs.name
      // The player's own Dailies are under no sender, so their other results need one.
      if (player) decision[TOPICS.me] = sender
    }
    if (!player || !playerIds(group, player).includes(theirs.id))
      decision[TOPICS.linkedPlayer(theirs.id)] = sender
    taken.add(sender)
    senders.push(sender)
    return theirs.sheets.map((sheet) =>
      player ? newTo(player, group, { ...sheet, sender }) : { ...sheet, sender },
    )
  })
  // With no result under it, that sender would only rename the player.
  const me = decision[TOPICS.me]
  if (!sheets.some(({ sender, entries }) => sender === me && entries.length > 0)) delete decision[TOPICS.me]
  if (!groupIds(group).includes(shared.groupId)) decision[TOPICS.linkedGroup(shared.groupId)] = 'yes'
  if (sheetsOf(group).length === 0 && !chosen(group, TOPICS.groupName))
    Object.assign(decision, { [TOPICS.groupName]: shared.name, [TOPICS.missedDay]: shared.missedDay })
  const choices = Object.entries(decision).flatMap(([topic, value]) => (value ? { topic, value, at } : []))
  return adding(group, {
    id,
    at,
    sheets: sheets.filter(({ entries }) => entries.length > 0),
    choices: [...choices, seenTogether(id, senders, at)],
    source: `link/${shared.groupId}`,
  })
}
