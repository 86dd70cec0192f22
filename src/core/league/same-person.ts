import type { Time } from '../days.ts'
import { isSameResult, type Sheet } from './entry.ts'
import { type Choice, chosen, type Group, isUndone, OWN_SENDER, TOPICS } from './group.ts'
import { isPhoneNumber, type Player } from './players.ts'

// Phones name one person differently. Their results tell which names may be one.

const RESULTS_IN_COMMON = 3

/** How many results both have, if that is enough to ask about and they differ in none. Otherwise zero. */
export function resultsAlike(a: readonly Sheet[], b: readonly Sheet[]): number {
  const alike = new Set<string>()
  for (const { game, entries } of a) {
    const byNumber = new Map(entries.map((entry) => [entry.number, entry]))
    for (const entry of b.flatMap((sheet) => (sheet.game === game ? sheet.entries : []))) {
      const other = byNumber.get(entry.number)
      if (other && !isSameResult(entry, other)) return 0
      if (other) alike.add(`${game} ${entry.number}`)
    }
  }
  return alike.size >= RESULTS_IN_COMMON ? alike.size : 0
}

/** An add holds only new results, so this choice of it lists everyone who was in its chat or link. */
export function seenTogether(addId: string, senders: readonly string[], at: Time): Choice {
  return { topic: TOPICS.together(addId), value: senders.join('\n'), at }
}

export interface LikelyPair {
  readonly from: Player
  /** The one whose name would stand. */
  readonly into: Player
  readonly results: number
}

export const askedIfSame = (a: string, b: string): string => TOPICS.told(`same/${[a, b].sort().join('\n')}`)

/** The pairs to ask about, those with most in common first. A player is in one at most. */
export function likelyPairs(group: Group, players: readonly Player[]): LikelyPair[] {
  const adds = (group.adds ?? []).filter((add) => !isUndone(group, add))
  const sendersIn = (sheets: readonly Sheet[]): string[] => sheets.map(({ sender }) => sender)
  const chats = [
    new Set(sendersIn(group.sheets)),
    ...adds.map(
      ({ id, sheets }) => new Set([...sendersIn(sheets), ...chosen(group, TOPICS.together(id)).split('\n')]),
    ),
  ]
  const isFromLink = ({ id }: Player): boolean =>
    Boolean(adds.find(({ sheets }) => sendersIn(sheets).includes(id))?.source?.startsWith('link/'))
  const wereTogether = (a: Player, b: Player): boolean =>
    chats.some((chat) => [a, b].every(({ senders }) => senders.some((name) => name && chat.has(name))))
  const wereAsked = (a: Player, b: Player): boolean =>
    a.senders.some((one) => b.senders.some((other) => chosen(group, askedIfSame(one, other))))

  const named = players.filter(({ id, isRemoved }) => id !== OWN_SENDER && !isRemoved)
  const pairs = named.flatMap((a, place) =>
    named.slice(place + 1).flatMap((b) => {
      const results = wereTogether(a, b) || wereAsked(a, b) ? 0 : resultsAlike(a.sheets, b.sheets)
      if (results === 0) return []
      // This phone's own name for somebody stands, unless it is only their number.
      const keepsA = isPhoneNumber(b.name) || (!isPhoneNumber(a.name) && !isFromLink(a))
      return keepsA ? { from: b, into: a, results } : { from: a, into: b, results }
    }),
  )
  const paired = new Set<Player>()
  return pairs
    .sort((a, b) => b.results - a.results)
    .filter(({ from, into }) => !paired.has(from) && !paired.has(into) && paired.add(from).add(into))
}
