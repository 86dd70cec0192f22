import { gamesOf, type Table } from '../../core/league/games.ts'
import { chosen, type Group, TOPICS } from '../../core/league/group.ts'
import { groupIds, sharedPlayers, withoutPhoneNumber } from '../../core/league/link/sharing.ts'
import { tableCode } from '../../core/league/link/table-code.ts'
import type { Player } from '../../core/league/players.ts'
import { type Span, todayOf } from '../../core/league/table.ts'
import { localToday, today } from '../../platform/clock.ts'
import { fullLink, sharedTableHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { titleOf } from './names.ts'

/** With the recap, it fits a chat's caption of 1,000 characters. */
const ADDRESS_LENGTH = 800

/** The player's own Dailies are called so until they are named, and some chats call their exporter so. */
export const isCalledYou = ({ name }: Player): boolean => name === text.friends.you || name === 'You'

export function needsOwnName(players: readonly Player[], table: Table): boolean {
  const games = gamesOf(table)
  return players.some(
    (player) =>
      isCalledYou(player) && !player.isRemoved && player.sheets.some(({ game }) => games.includes(game)),
  )
}

/** The name that leaves the device: never "You", and never a phone number. */
export function sharedName(player: Player, players: readonly Player[]): string {
  const name = isCalledYou(player) ? '' : withoutPhoneNumber(player.name)
  return name || text.link.unnamed(players.findIndex(({ id }) => id === player.id) + 1)
}

export const sharedTitle = (group: Group): string => withoutPhoneNumber(titleOf(group)) || text.friends.title

/** The address of the table on show, with as much as fits of what came before it. */
export function tableLink(group: Group, players: readonly Player[], table: Table, span: Span): string {
  const named = players.map((player) => ({ ...player, name: sharedName(player, players) }))
  const last = Math.min(span.after - 1, todayOf(table, { local: localToday(), app: today() }) + 1)
  const shared = {
    groupId: groupIds(group)[0],
    name: sharedTitle(group),
    table,
    period: span.period,
    missedDay: chosen(group, TOPICS.missedDay),
    since: undefined,
    players: sharedPlayers(group, named, table, last),
  }
  const start = fullLink(sharedTableHref(''))
  return (
    start + tableCode(shared, ADDRESS_LENGTH - start.length, span.period === 'week' ? span.first : undefined)
  )
}
