import { chosen, type Group, TOPICS } from '../../core/league/group.ts'
import { groupIds, sharedPlayers } from '../../core/league/link/sharing.ts'
import { tableCode } from '../../core/league/link/table-code.ts'
import type { Season } from '../../core/league/periods.ts'
import type { Player } from '../../core/league/players.ts'
import type { Span } from '../../core/league/table.ts'
import { sharedTitle } from './shared-names.ts'

/** With the recap, it fits a chat's caption of 1,000 characters. */
const ADDRESS_LENGTH = 800
/** A large group's week may need more. This leaves the caption room to say who won. */
const LONGEST_WITH_GRIDS = 940

/** The address of the table on show, with as much as fits of what came before it. It begins with `start`. */
export function tableLink(
  start: string,
  group: Group,
  named: readonly Player[],
  { league, today, missedCost, heardUntil }: Season,
  span: Span,
): string {
  const last = Math.min(span.after - 1, today + 1)
  const shared = {
    groupId: groupIds(group)[0],
    name: sharedTitle(group),
    table: league.game,
    period: span.period,
    missedDay: chosen(group, TOPICS.missedDay),
    since: undefined,
    wholeUntil: Math.min(span.after, today) - 1,
    heardUntil: missedCost === undefined ? undefined : heardUntil,
    players: sharedPlayers(group, named, league.game, last),
  }
  const heldFrom = span.period === 'week' ? span.first : undefined
  return start + tableCode(shared, ADDRESS_LENGTH - start.length, heldFrom, LONGEST_WITH_GRIDS - start.length)
}
