import { gamesOf, type Table } from '../../core/league/games.ts'
import { chosen, type Decision, type Group, OWN_SENDER, TOPICS } from '../../core/league/group.ts'
import { withoutPhoneNumber } from '../../core/league/link/sharing.ts'
import type { Player } from '../../core/league/players.ts'
import { text } from '../../text/text.ts'
import { senderCalled, shownPlayers, titleOf } from './names.ts'

// The names that leave the device: never "You", and never a phone number.

/** What chats call their exporter. A chat's language need not be the interface's. */
const EXPORTER = /^(?:you|me|tú|yo|vous|toi|moi|você|eu|du|ich)$/iu

/** The player's own Dailies are called so too, until they are named. */
export const isCalledYou = ({ name }: Pick<Player, 'name'>): boolean =>
  name === text.friends.you || EXPORTER.test(name)

/** The player of the table who has to be asked for a name. A chat's "You" comes before the player's own Dailies. */
export function namelessSharer(players: readonly Player[], table: Table): Player | undefined {
  const games = gamesOf(table)
  const nameless = players.filter(
    (player) =>
      isCalledYou(player) && !player.isRemoved && player.sheets.some(({ game }) => games.includes(game)),
  )
  return nameless.find(({ id }) => id !== OWN_SENDER) ?? nameless[0]
}

/** The sharer's own Dailies go with the name, or they would be a second player. `group` is as it was when asked. */
export function namingSharer(group: Group, sender: string, name: string): Decision {
  const naming = { [TOPICS.nameOf(sender)]: name }
  if (chosen(group, TOPICS.me)) return naming
  const players = shownPlayers(group).filter(({ isRemoved }) => !isRemoved)
  const called = sender || senderCalled(name, players)
  return { ...naming, [TOPICS.me]: name && players.some(({ id }) => id === called) ? called : '' }
}

/** Whoever has no name left is "Player 3", by their place among `players` or else the next number that is free. */
export function underSharedNames(players: readonly Player[]): Player[] {
  const taken = new Set(players.map(({ name }) => name))
  const standIn = (place: number): string => {
    const name = text.link.unnamed(place)
    if (taken.has(name)) return standIn(place + 1)
    taken.add(name)
    return name
  }
  return players.map((player, place) => ({
    ...player,
    name: (!isCalledYou(player) && withoutPhoneNumber(player.name)) || standIn(place + 1),
  }))
}

export const sharedTitle = (group: Group): string => withoutPhoneNumber(titleOf(group)) || text.friends.title
