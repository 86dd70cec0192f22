import { newResults } from './adds.ts'
import { countEntries, type Sheet, unionSheets } from './entry.ts'
import { choicesOf, emptyGroup, type Group, OWN_SENDER } from './group.ts'
import { type Player, playersOf } from './players.ts'

// What a chat's results will mean for a group, so that it can be said before and after they are added.

/** A sheet or an export calls players by the names that they were given here. */
export function underKnownNames(players: readonly Player[], sheets: readonly Sheet[]): Sheet[] {
  const senderNamed = (name: string): string =>
    players.some(({ senders }) => senders.includes(name))
      ? name
      : (players.find((player) => player.id !== OWN_SENDER && player.name === name)?.id ?? name)
  return sheets.map((sheet) => ({ ...sheet, sender: senderNamed(sheet.sender) }))
}

export function sendersInCommon(group: Group, senders: readonly string[]): number {
  const names = new Set(playersOf(group, []).flatMap((player) => [player.name, ...player.senders]))
  return senders.filter((sender) => names.has(sender)).length
}

export interface Arrival {
  readonly news: readonly Sheet[]
  /** How many the group has already. */
  readonly known: number
  /** Those who were removed from the group, with how many of the results are theirs. They are kept, and not shown. */
  readonly fromRemoved: readonly { readonly player: Player; readonly count: number }[]
  /** How many of the results were removed one by one, and stay so. */
  readonly removed: number
}

export function arrivalOf(group: Group, sheets: readonly Sheet[]): Arrival {
  const all = unionSheets(sheets)
  const news = newResults(group, all)
  // The group's choices, applied to these results alone.
  const players =
    group.choices.length === 0 && !group.adds
      ? []
      : playersOf({ ...emptyGroup(group.id), sheets: all, choices: [...choicesOf(group).values()] }, [])
  return {
    news,
    known: countEntries(all) - countEntries(news),
    fromRemoved: players
      .filter(({ isRemoved }) => isRemoved)
      .map((player) => ({ player, count: countEntries(player.sheets) }))
      .filter(({ count }) => count > 0),
    removed: countEntries(players.flatMap(({ removedSheets }) => removedSheets)),
  }
}
