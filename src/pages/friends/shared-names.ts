import { gamesOf, type Table } from '../../core/league/games.ts'
import { chosen, type Decision, type Group, OWN_SENDER, TOPICS } from '../../core/league/group.ts'
import { withoutPhoneNumber } from '../../core/league/link/sharing.ts'
import type { Player } from '../../core/league/players.ts'
import { text } from '../../text/text.ts'
import { senderCalled, shownPlayers, titleOf } from './names.ts'

// The names that leave the device: never "You", and never a phone number.

// What chats call their exporter. A chat's language need not be the interface's.
const ONLY_A_PRONOUN = /^(?:you|me|vous|você|ich)$/iu
const ALSO_A_NAME = /^(?:tú|yo|toi|moi|eu|du)$/iu

/** Whether the player goes by a word for "You" or "Me" that is known to be no name. */
export const isCalledYou = ({ name, isMe }: Pick<Player, 'name' | 'isMe'>): boolean =>
  ONLY_A_PRONOUN.test(name) || (isMe && ALSO_A_NAME.test(name))

/** "Du" is a name once it has been typed as one, or somebody else has been marked "This is me". */
function lacksName(group: Group, { id, name, isMe }: Player): boolean {
  const mayBeYou = !chosen(group, TOPICS.nameOf(id)) && (isMe || !chosen(group, TOPICS.me))
  return ONLY_A_PRONOUN.test(name) || (mayBeYou && ALSO_A_NAME.test(name))
}

/** Those of the table whose names have to be asked for. A chat's "You" stands for the player's own Dailies too. */
export function namelessPlayers(group: Group, players: readonly Player[], table: Table): Player[] {
  const games = gamesOf(table)
  const nameless = players.filter(
    (player) =>
      lacksName(group, player) && !player.isRemoved && player.sheets.some(({ game }) => games.includes(game)),
  )
  const isYouInChat = nameless.some((player) => player.id !== OWN_SENDER && isSharer(group, player))
  return nameless.filter(({ id }) => id !== OWN_SENDER || !isYouInChat)
}

export const isSharer = (group: Group, player: Player): boolean =>
  player.isMe || (isCalledYou(player) && !chosen(group, TOPICS.me))

/** The sharer's own Dailies go with their name, or they would be a second player. `group` is as it was when asked. */
export function namingPlayers(group: Group, typed: readonly (readonly [Player, string])[]): Decision {
  const naming = Object.fromEntries(typed.map(([{ id }, name]) => [TOPICS.nameOf(id), name]))
  const sharers = typed.filter(([player]) => isSharer(group, player))
  const ownName = chosen(group, TOPICS.nameOf(OWN_SENDER))
  if (chosen(group, TOPICS.me) || (sharers.length === 0 && !ownName)) return naming
  const players = shownPlayers(group)
    .filter(({ isRemoved }) => !isRemoved)
    .map(({ id, name }) => ({ id, name: naming[TOPICS.nameOf(id)] || name }))
  const [sharer, name] = sharers.find(([, given]) => given) ?? [undefined, ownName]
  const called = name && (sharer?.id || senderCalled(name, players))
  return { ...naming, [TOPICS.me]: players.find(({ id }) => id === called)?.id ?? '' }
}

/** Whoever has no name left is "Player 3", by their place among `players` or else the next number that is free. */
export function underSharedNames(group: Group, players: readonly Player[]): Player[] {
  const taken = new Set(players.map(({ name }) => name))
  const standIn = (place: number): string => {
    const name = text.link.unnamed(place)
    if (taken.has(name)) return standIn(place + 1)
    taken.add(name)
    return name
  }
  return players.map((player, place) => ({
    ...player,
    name: (!lacksName(group, player) && withoutPhoneNumber(player.name)) || standIn(place + 1),
  }))
}

export const sharedTitle = (group: Group): string => withoutPhoneNumber(titleOf(group)) || text.friends.title
