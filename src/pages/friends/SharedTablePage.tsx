import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { emptyGroup } from '../../core/league/group.ts'
import { keeping } from '../../core/league/link/sharing.ts'
import { datesOf, openTableCode, type SharedTable } from '../../core/league/link/table-code.ts'
import { missedDayOf } from '../../core/league/missed-days.ts'
import { Problem } from '../../play/Problem.tsx'
import { HOME } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Page } from '../../ui/Page.tsx'
import { KeepCard } from './KeepCard.tsx'
import { LeagueView } from './LeagueView.tsx'
import { shownPlayers, titleOf } from './names.ts'
import type { ShownPeriod } from './shown-period.ts'
import { PlayTheirGrid, type TheirGrid } from './TheirGrid.tsx'
import { useTodays } from './use-todays.ts'
import './FriendsPage.css'

/** The table that a link carries. Nothing is stored unless it is kept. */
export function SharedTablePage({ code }: { code: string }): VNode {
  const shared = useMemo(() => openTableCode(code), [code])
  if ('kind' in shared) return <Problem title={text.link.faultTitle} detail={text.link.faults[shared.kind]} />
  return <OpenedTable shared={shared} />
}

function OpenedTable({ shared }: { shared: SharedTable }): VNode {
  const todays = useTodays()
  const group = useMemo(() => keeping(emptyGroup('shown'), [], shared, 'link', 0), [shared])
  const players = useMemo(() => shownPlayers(group), [group])
  const dates = useMemo(() => datesOf(shared), [shared])
  const { wholeUntil, heardUntil } = shared
  const linkEnd = useMemo(() => dates && { lastDay: dates[1], wholeUntil, heardUntil }, [dates])
  const [shown, setShown] = useState<ShownPeriod>({ period: shared.period, day: dates?.[1] })
  const [grid, setGrid] = useState<TheirGrid>()
  return (
    <div class="friends">
      <Page
        title={titleOf(group)}
        lead={dates && text.link.holds(text.friends.tableName(shared.table), ...dates, todays.local)}
        width="wide"
      >
        <LeagueView
          players={players}
          table={shared.table}
          todays={todays}
          missedDay={missedDayOf(group)}
          since={shared.since}
          linkEnd={linkEnd}
          shown={shown}
          onShow={setShown}
          onPlay={setGrid}
          action={() => (
            <a class="button primary" href={HOME}>
              {text.link.playGuess}
            </a>
          )}
        >
          {dates && <KeepCard shared={shared} lastDay={dates[1]} />}
        </LeagueView>
        {grid && <PlayTheirGrid key={grid.entry} grid={grid} onClose={() => setGrid(undefined)} />}
      </Page>
    </div>
  )
}
