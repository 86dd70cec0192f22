import type { Day } from '../days.ts'
import { isSameResult, type Sheet } from './entry.ts'
import type { Player } from './players.ts'
import { isOut } from './table.ts'

/** Whether every result is a known player's, is not dated ahead, and clashes with no other: nothing needs a look. */
export function arePlain(sheets: readonly Sheet[], players: readonly Player[], today: Day): boolean {
  return sheets.every(({ sender, game, entries }) => {
    const player = players.find(({ senders, isRemoved }) => !isRemoved && senders.includes(sender))
    if (!player) return false
    const theirs = [...player.sheets, ...sheets.filter((other) => player.senders.includes(other.sender))]
    const byNumber = new Map(entries.map((entry) => [entry.number, entry]))
    return (
      entries.every(({ number }) => isOut(game, number, today)) &&
      theirs.every(
        (sheet) =>
          sheet.game !== game ||
          sheet.entries.every((entry) => isSameResult(entry, byNumber.get(entry.number) ?? entry)),
      )
    )
  })
}
