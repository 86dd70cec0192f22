import { leagueTraits, type Table } from './games.ts'
import { chosen, type Group, TOPICS } from './group.ts'

/** What a group counts a missed day as. The empty choice leaves it out. */
export type MissedDayRule = '' | 'four' | 'loss'

export function missedDayOf(group: Group): MissedDayRule {
  const value = chosen(group, TOPICS.missedDay)
  return value === 'four' || value === 'loss' ? value : ''
}

/** Undefined where a missed day is left out, as it always is outside games of six guesses. */
export function missedDayCost(table: Table, missedDay: MissedDayRule): number | undefined {
  if (!missedDay || leagueTraits(table).guesses !== 6) return undefined
  return missedDay === 'four' ? 4 : 7
}
