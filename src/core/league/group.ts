import type { Time } from '../days.ts'
import { mergeSheets, type Sheet } from './entry.ts'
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
  nameOf: (sender: string): string => `name/${sender}`,
  /** The sender whose player this one was merged into. */
  mergedInto: (sender: string): string => `merged/${sender}`,
  playerRemoved: (sender: string): string => `removed/${sender}`,
  resultRemoved: (sender: string, game: LeagueGame, number: number): string =>
    `result-removed/${game}/${number}/${sender}`,
}

export interface Choice {
  readonly topic: string
  readonly value: string
  readonly at: Time
}

export interface Group {
  /** Random: two groups of one name are two groups. */
  readonly id: string
  readonly sheets: readonly Sheet[]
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
export function mergeGroups(a: Group, b: Group): Group {
  if (a.deleted || b.deleted) return deletedGroup(a.id)
  const latest = new Map<string, Choice>()
  for (const { topic, value, at } of [...a.choices, ...b.choices]) {
    const other = latest.get(topic)
    if (!other || at > other.at || (at === other.at && value > other.value))
      latest.set(topic, { topic, value, at })
  }
  const choices = [...latest.values()].sort((x, y) => (x.topic < y.topic ? -1 : 1))
  return { id: a.id, sheets: mergeSheets([...a.sheets, ...b.sheets]), choices, deleted: false }
}

/** Topics with their new values. */
export type Decision = Readonly<Record<string, string>>

/** What to merge into `group` for the decision to stand, even if the clock has gone back since the last one. */
export function changeFor(group: Group, decision: Decision, now: Time): Group {
  const times = new Map(group.choices.map(({ topic, at }) => [topic, at]))
  const choices = Object.entries(decision).map(([topic, value]) => ({
    topic,
    value,
    at: Math.max(now, (times.get(topic) ?? -1) + 1),
  }))
  return { ...emptyGroup(group.id), choices }
}

export function chosen(group: Group, topic: string): string {
  return group.choices.find((choice) => choice.topic === topic)?.value ?? ''
}

/** The decision that puts back what `decision` is about to change. */
export function undoing(group: Group, decision: Decision): Decision {
  return Object.fromEntries(Object.keys(decision).map((topic) => [topic, chosen(group, topic)]))
}

export function groupName(group: Group): string {
  return chosen(group, TOPICS.groupName) || 'Friends'
}

/** The results of `sheets` that the group lacks, or holds in a form that gives way to them. */
export function newSheets(group: Group, sheets: readonly Sheet[]): Sheet[] {
  if (group.sheets.length === 0) return mergeSheets(sheets)
  const held = new Set(group.sheets.flatMap((sheet) => sheet.entries))
  return mergeSheets([...group.sheets, ...sheets])
    .map((sheet) => ({ ...sheet, entries: sheet.entries.filter((entry) => !held.has(entry)) }))
    .filter((sheet) => sheet.entries.length > 0)
}

/** Neither removed nor deleted. */
export function isStanding(group: Group): boolean {
  return !group.deleted && !chosen(group, TOPICS.groupRemoved)
}
