import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Sheet } from '../../core/league/entry.ts'
import { puzzleOfDay } from '../../core/league/games.ts'
import { type Group, isStanding } from '../../core/league/group.ts'
import { missedDayOf } from '../../core/league/missed-days.ts'
import { seasonOf, stillToPlay, tableAt } from '../../core/league/periods.ts'
import { leagueOf, openingTable, resultsOfPuzzle, type Todays, todayOf } from '../../core/league/table.ts'
import { kept } from '../../platform/kept.ts'
import { pageHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Icon } from '../../ui/Icon.tsx'
import { shownPlayers, titleOf } from './names.ts'
import { inSentence, recapText } from './recap-text.ts'
import { showDay } from './shown-period.ts'
import { useGroups, useOwnSheets } from './use-groups.ts'
import { useTodays } from './use-todays.ts'
import './GroupLine.css'

/** For Today: who leads the week in the table that Friends opens on, and who is still to play. */
export function GroupLine(): VNode | null {
  const groups = useGroups()?.all.filter(isStanding)
  const group =
    groups?.find(({ id }) => id === kept('friends/group')) ??
    groups?.sort((a, b) => titleOf(a).localeCompare(titleOf(b)))[0]
  return group ? <Line group={group} /> : null
}

function Line({ group }: { group: Group }): VNode {
  const own = useOwnSheets()
  const { local, app } = useTodays()
  const news = useMemo(() => own && newsOf(group, own, { local, app }), [group, own, local, app])
  // The line tells of this week, so it must not lead to an earlier one that was left open.
  const showPresent = (): void => showDay(group.id, undefined)
  return (
    <a class="card group-line" href={pageHref('friends')} onClick={showPresent}>
      <span>
        <b dir="auto">{titleOf(group)}</b> <small class="quiet">{news}</small>
      </span>
      <Icon path="m9 5 7 7-7 7" />
    </a>
  )
}

function newsOf(group: Group, own: readonly Sheet[], todays: Todays): string {
  const words = text.friends.todayLine
  const players = shownPlayers(group, own)
  const game = openingTable(players, kept('friends/game'))
  const today = todayOf(game, todays)
  const season = seasonOf(leagueOf(players, game), today, missedDayOf(group))
  const week = tableAt(season, 'week')
  // Last week's champion is news until the new week has results, but not for longer than that week.
  const lead = week && today < week.span.after + 7 ? recapText(season, week).slice(0, 1) : []
  if (resultsOfPuzzle(season.league, puzzleOfDay(game, today)).length === 0)
    return [...lead, words.nonePlayed].join(' ')
  const late = stillToPlay(season).map(inSentence)
  return [...lead, late.length > 0 ? words.stillToPlay(late) : words.allPlayed].join(' ')
}
