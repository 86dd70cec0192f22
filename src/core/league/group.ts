import type { Time } from '../days.ts'
import { mergeSheets, type Sheet, unionSheets } from './entry.ts'
import type { LeagueGame } from './games.ts'

/** The sender of the player's own Dailies. No chat writes an empty name. */
export const OWN_SENDER = ''

export const MAX_NAME_LENGTH = 100

/** What the player can decide about a group. An empty value is the same as no choice, which is how one is undone. */
export const TOPICS = {
  groupName: 'name',
  /** Any value removes. */
  groupRemoved: 'removed',
  /** The sender who is this device's player. */
  me: 'me',
  /** A `MissedDay`. */
  missedDay: 'missed-day',
  nameOf: (sender: string): string => `name/${sender}`,
  /** The sender whose player this one was merged into. */
  mergedInto: (sender: string): string => `merged/${sender}`,
  playerRemoved: (sender: string): string => `removed/${sender}`,
  /** Of version 2: it covers every result of the sender for that puzzle. */
  resultRemoved: (sender: string, game: LeagueGame, number: number): string =>
    `result-removed/${game}/${number}/${sender}`,
  /** 'counts' or 'removed', of the one result that `resultKey` names. */
  verdict: (key: string): string => `verdict/${key}`,
  /** 'to/', and the sender whose result it really is. */
  given: (key: string): string => `given/${key}`,
  addUndone: (id: string): string => `undone/${id}`,
  /** Any value: the group goes by this id in table links. */
  linkedGroup: (id: number | ''): string => `linked-group/${id}`,
  /** The sender who goes by this id in table links. */
  linkedPlayer: (id: number | ''): string => `linked-player/${id}`,
  /** The senders of an add's chat or link, a line each. */
  together: (addId: string): string => `together/${addId}`,
  /** The word, once somebody has typed it. */
  wordleAnswer: (number: number): string => `answer/wordle/${number}`,
  /** Something that the page says or asks only once. */
  told: (subject: string): string => `told/${subject}`,
}

export interface Choice {
  readonly topic: string
  readonly value: string
  readonly at: Time
}

/** The results that one chat, sheet or joined group brought. It never changes once it is made. */
export interface Add {
  readonly id: string
  readonly at: Time
  readonly sheets: readonly Sheet[]
  /** They hold while the add does, where the group has made no choice of its own. */
  readonly choices?: readonly Choice[]
  /** Such as `group/<id>`. A chat has none. */
  readonly source?: string
}

export interface Group {
  /** Random: two groups of one name are two groups. */
  readonly id: string
  /** What version 2 stored, which is no add. `sheetsOf` gives all the results. */
  readonly sheets: readonly Sheet[]
  /** Oldest first, undone ones too. Left out while there is none. */
  readonly adds?: readonly Add[]
  /** One for each topic. They are applied on reading, so the sheets stay as the chats gave them. */
  readonly choices: readonly Choice[]
  /** Deleted for good: only the id is left, so that no old backup brings the group back. */
  readonly deleted: boolean
}

export function emptyGroup(id: string): Group {
  return { id, sheets: [], choices: [], deleted: false }
}

export function deletedGroup(id: string): Group {
  return { ...emptyGroup(id), deleted: true }
}

/** Commutative, associative and idempotent, so tabs, retries and backups can meet in any order. */
export function mergeCopies(a: Group, b: Group): Group {
  if (a.deleted || b.deleted) return deletedGroup(a.id)
  const latest = new Map<string, Choice>()
  for (const { topic, value, at } of [...a.choices, ...b.choices]) {
    const other = latest.get(topic)
    if (!other || at > other.at || (at === other.at && value > other.value))
      latest.set(topic, { topic, value, at })
  }
  const choices = [...latest.values()].sort((x, y) => (x.topic < y.topic ? -1 : 1))
  const adds = [...new Map([...(b.adds ?? []), ...(a.adds ?? [])].map((add) => [add.id, add])).values()].sort(
    (x, y) => x.at - y.at || (x.id < y.id ? -1 : 1),
  )
  const sheets = unionSheets([...a.sheets, ...b.sheets])
  return { id: a.id, sheets, ...(adds.length > 0 && { adds }), choices, deleted: false }
}

/** As `mergeCopies`, but by the rule of version 2: of a sender's results for one puzzle, only the worst is kept. */
export function mergeGroups(a: Group, b: Group): Group {
  const merged = mergeCopies(a, b)
  return { ...merged, sheets: mergeSheets(merged.sheets) }
}

/** A group never changes, and a page asks the same of it many times. */
function oncePerGroup<Value>(work: (group: Group) => Value): (group: Group) => Value {
  const known = new WeakMap<Group, Value>()
  return (group) => {
    const value = known.get(group) ?? work(group)
    known.set(group, value)
    return value
  }
}

const ownChoices = oncePerGroup(({ choices }) => new Map(choices.map((choice) => [choice.topic, choice])))

export function isUndone(group: Group, { id }: Add): boolean {
  return Boolean(ownChoices(group).get(TOPICS.addUndone(id))?.value)
}

function standingAdds(group: Group): Add[] {
  return (group.adds ?? []).filter((add) => !isUndone(group, add))
}

/** Every result that the group holds, but for those of undone adds. */
export const sheetsOf = oncePerGroup((group): readonly Sheet[] =>
  unionSheets([group, ...standingAdds(group)].flatMap(({ sheets }) => sheets)),
)

/** The choices that hold, by topic. */
export const choicesOf = oncePerGroup(
  (group): ReadonlyMap<string, Choice> =>
    new Map(
      [...standingAdds(group).reverse(), group]
        .flatMap(({ choices = [] }) => choices)
        .map((choice) => [choice.topic, choice]),
    ),
)

/** Topics with their new values. */
export type Decision = Readonly<Record<string, string>>

/** What to merge into `group` for the decision to stand, even if the clock has gone back since the last one. */
export function changeFor(group: Group, decision: Decision, now: Time): Group {
  const choices = Object.entries(decision).map(([topic, value]) => ({
    topic,
    value,
    at: Math.max(now, (choicesOf(group).get(topic)?.at ?? -1) + 1),
  }))
  return { ...emptyGroup(group.id), choices }
}

export function chosen(group: Group, topic: string): string {
  return choicesOf(group).get(topic)?.value ?? ''
}

/** The decision that puts back what `decision` is about to change. */
export function undoing(group: Group, decision: Decision): Decision {
  return Object.fromEntries(Object.keys(decision).map((topic) => [topic, chosen(group, topic)]))
}

export function groupName(group: Group): string {
  return chosen(group, TOPICS.groupName) || 'Friends'
}

/** What `mergeGroups` would take from `sheets`. `newResults` is for adds, which drop nothing. */
export function newSheets(group: Group, sheets: readonly Sheet[]): Sheet[] {
  if (group.sheets.length === 0) return mergeSheets(sheets)
  const held = new Set(group.sheets.flatMap((sheet) => sheet.entries))
  return mergeSheets([...group.sheets, ...sheets])
    .map((sheet) => ({ ...sheet, entries: sheet.entries.filter((entry) => !held.has(entry)) }))
    .filter((sheet) => sheet.entries.length > 0)
}

/** It was made by adds alone, and all of them are undone. */
export function isEmptied(group: Group): boolean {
  return group.adds !== undefined && group.sheets.length === 0 && standingAdds(group).length === 0
}

/** Not removed, emptied or deleted. */
export function isStanding(group: Group): boolean {
  return !group.deleted && !chosen(group, TOPICS.groupRemoved) && !isEmptied(group)
}
