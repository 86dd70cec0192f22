import { type Entry, joinedEntries, type Sheet, standingEntries } from './entry.ts'
import type { LeagueGame } from './games.ts'
import { type Decision, type Group, OWN_SENDER, TOPICS } from './group.ts'

export interface Player {
  /** The sender that the others were merged into. */
  readonly id: string
  readonly name: string
  readonly senders: readonly string[]
  readonly isMe: boolean
  readonly isRemoved: boolean
  /** A sheet for each sender and game, without the results that were removed. */
  readonly sheets: readonly Sheet[]
  readonly removedSheets: readonly Sheet[]
}

/** The group as its choices leave it, by name, joined by the player's `own` Dailies. */
export function playersOf(group: Group, own: readonly Sheet[]): Player[] {
  const choices = new Map(group.choices.map(({ topic, value }) => [topic, value]))
  const idOf = (sender: string): string =>
    endOfChain(sender, (from) => choices.get(from === OWN_SENDER ? TOPICS.me : TOPICS.mergedInto(from)))
  const sheetsById = new Map<string, Sheet[]>()
  for (const sheet of [...group.sheets, ...own]) {
    const id = idOf(sheet.sender)
    sheetsById.set(id, [...(sheetsById.get(id) ?? []), sheet])
  }
  const anyRemoved = group.choices.some(({ topic, value }) => value && topic.startsWith('result-removed/'))
  const those = (sheets: Sheet[], removed: boolean): Sheet[] =>
    sheets
      .map(({ sender, game, entries }) => ({
        sender,
        game,
        entries: entries.filter(
          ({ number }) => Boolean(choices.get(TOPICS.resultRemoved(sender, game, number))) === removed,
        ),
      }))
      .filter((sheet) => sheet.entries.length > 0)

  const myId = idOf(OWN_SENDER)
  return [...sheetsById]
    .map(([id, sheets]) => ({
      id,
      name: choices.get(TOPICS.nameOf(id)) || id || 'You',
      senders: [...new Set([id, ...sheets.map((sheet) => sheet.sender)])],
      isMe: id === myId,
      isRemoved: Boolean(choices.get(TOPICS.playerRemoved(id))),
      sheets: anyRemoved ? those(sheets, false) : sheets,
      removedSheets: anyRemoved ? those(sheets, true) : [],
    }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en') || (a.id < b.id ? -1 : 1))
}

/** Two devices can each merge one name into the other. Every way into such a ring ends at its least name. */
function endOfChain(start: string, next: (sender: string) => string | undefined): string {
  const chain = [start]
  for (let sender = start; ; ) {
    const following = next(sender)
    if (!following) return sender
    if (chain.includes(following)) return chain.slice(chain.indexOf(following)).sort()[0] ?? following
    chain.push(following)
    sender = following
  }
}

/** The player's one result for each puzzle of the game, in the puzzles' order. */
export function entriesOf(player: Player, game: LeagueGame): Entry[] {
  return standingEntries(joinedEntries(player.sheets.filter((sheet) => sheet.game === game)))
}

/** `from` becomes part of `into`, whose name stands. The player's own Dailies join a player by "this is me". */
export function merging(from: Player, into: Player): Decision {
  if (from.id === OWN_SENDER) return { [TOPICS.me]: into.id }
  if (into.id === OWN_SENDER) return { [TOPICS.me]: from.id }
  return { [TOPICS.mergedInto(from.id)]: into.id, [TOPICS.mergedInto(into.id)]: '' }
}

/** `sender` becomes a player again, and the player's other names stay together. */
export function separating(player: Player, sender: string): Decision {
  const names = player.senders.filter((name) => name !== OWN_SENDER)
  const mergedInto = (name: string): string => (name === sender || name === player.id ? '' : player.id)
  return Object.fromEntries(names.map((name) => [TOPICS.mergedInto(name), mergedInto(name)]))
}

/** It covers every name of the player, or a second copy of the result would take its place. */
export function removingResult(player: Player, game: LeagueGame, number: number, removed = true): Decision {
  return Object.fromEntries(
    player.senders.map((sender) => [TOPICS.resultRemoved(sender, game, number), removed ? 'yes' : '']),
  )
}
