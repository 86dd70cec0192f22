import { type Arrival, sendersInCommon } from '../../core/league/arrival.ts'
import { countEntries, type Sheet } from '../../core/league/entry.ts'
import { ALL_LEAGUE_GAMES, type LeagueGame } from '../../core/league/games.ts'
import type { Group } from '../../core/league/group.ts'
import { playersOf } from '../../core/league/players.ts'
import { resultsAlike } from '../../core/league/same-person.ts'
import { text } from '../../text/text.ts'
import type { Found } from './use-reading.ts'

// Where a chat's results should go, and what is said of them before and after.

/**
 * The open group if it has any of the chat's senders, else the one that has most. A chat of strangers starts a group,
 * but a lone stranger is as likely a newcomer, so then that is only said. A group from a link has another phone's
 * names, so it is known by its results too.
 */
export function suggestGroup(
  found: Found | undefined,
  current: Group | undefined,
  groups: readonly Group[],
): { id: string | undefined; areStrangers: boolean } {
  const senders = found?.senders ?? []
  if (!current || senders.length === 0 || sendersInCommon(current, senders) > 0)
    return { id: current?.id, areStrangers: false }
  const [best] = groups
    .map((group) => ({ id: group.id, inCommon: sendersInCommon(group, senders) }))
    .sort((a, b) => b.inCommon - a.inCommon)
  if (best?.inCommon) return { id: best.id, areStrangers: false }
  const isKnownByResults = (group: Group): boolean =>
    playersOf(group, []).some(({ sheets }) =>
      senders.some((sender) =>
        resultsAlike(sheets, found?.sheets.filter((sheet) => sheet.sender === sender) ?? []),
      ),
    )
  const underOtherNames = [current, ...groups].find((group) => hasKeptLink(group) && isKnownByResults(group))
  if (underOtherNames) return { id: underOtherNames.id, areStrangers: false }
  return { id: senders.length > 1 ? undefined : current.id, areStrangers: true }
}

const hasKeptLink = ({ adds = [] }: Group): boolean => adds.some(({ source }) => source?.startsWith('link/'))

export function commonestGame(sheets: readonly Sheet[]): LeagueGame | undefined {
  const countOf = (game: LeagueGame): number => countEntries(sheets.filter((sheet) => sheet.game === game))
  return ALL_LEAGUE_GAMES.filter(countOf).sort((a, b) => countOf(b) - countOf(a))[0]
}

export function foundText(
  named: readonly Sheet[],
  nameless: number,
  known: number,
  undated: boolean,
): string {
  const words = text.friends.adding
  const count = countEntries(named) + nameless
  if (count === 0) return undated ? words.foundNoneYet : words.foundNone
  const players = new Set(named.map(({ sender }) => sender)).size
  const found = nameless > 0 ? words.found(count) : words.foundFrom(count, players)
  return known > 0 ? `${found} ${words.alreadyHere(known)}` : found
}

export function removedTexts({ fromRemoved, removed }: Arrival): string[] {
  const words = text.friends.adding
  return [
    ...fromRemoved.map(({ player, count }) => words.fromRemoved(player.name, count)),
    ...(removed > 0 ? [words.stayRemoved(removed)] : []),
  ]
}

export function addedText(arrival: Arrival, nameless: number, undated: boolean): string {
  const words = text.friends.adding
  return [
    arrival.news.length > 0 ? words.added(countEntries(arrival.news)) : words.nothingNew,
    arrival.known > 0 && words.wereHere(arrival.known),
    ...removedTexts(arrival),
    nameless > 0 && words.leftOutNameless(nameless),
    undated && words.leftOutUndated,
  ]
    .filter(Boolean)
    .join(' ')
}
