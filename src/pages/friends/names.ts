import type { Sheet } from '../../core/league/entry.ts'
import { chosen, type Group, OWN_SENDER, TOPICS } from '../../core/league/group.ts'
import { type Player, playersOf } from '../../core/league/players.ts'
import { text } from '../../text/text.ts'

export function titleOf(group: Group): string {
  return chosen(group, TOPICS.groupName) || text.friends.title
}

/** Groups of version 2 can hold names that end in half an emoji, or that draw nothing. */
function legible(name: string): string {
  const whole = name.replace(/\p{Surrogate}/gu, '')
  return /[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u.test(whole) ? whole : text.friends.noName
}

/** The group's players, under the names that the page shows. */
export function shownPlayers(group: Group, own: readonly Sheet[] = []): Player[] {
  return playersOf(group, own).map((player) => ({
    ...player,
    name:
      player.id === OWN_SENDER
        ? chosen(group, TOPICS.nameOf(OWN_SENDER)) || text.friends.you
        : legible(player.name),
  }))
}

export type Named = Pick<Player, 'id' | 'name'>

/** The sender that a typed name stands for: a player who is called that, or else somebody new. */
export function senderCalled(name: string, players: readonly Named[]): string {
  return players.find((player) => player.name.toLowerCase() === name.toLowerCase())?.id ?? name
}
