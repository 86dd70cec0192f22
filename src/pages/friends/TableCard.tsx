import type { ComponentChildren, VNode } from 'preact'
import { useId, useMemo } from 'preact/hooks'
import { OUT_OF_SIX } from '../../core/league/games.ts'
import { missingDays, type PeriodTable, type Season } from '../../core/league/periods.ts'
import type { Player } from '../../core/league/players.ts'
import type { Period } from '../../core/league/table.ts'
import { text } from '../../text/text.ts'
import { ChoiceBar } from '../../ui/ChoiceBar.tsx'
import { Icon } from '../../ui/Icon.tsx'
import { Ranking } from './Ranking.tsx'
import { recapText } from './recap-text.ts'
import type { ShownPeriod } from './shown-period.ts'
import './TableCard.css'

interface Props {
  readonly season: Season
  readonly period: Period
  /** Undefined while the game has no results. */
  readonly table: PeriodTable | undefined
  /** How many results wait for their date. */
  readonly waiting: number
  readonly onShow: (shown: ShownPeriod) => void
  readonly onPlayer: (player: Player) => void
  /** The card's one button. */
  readonly children: ComponentChildren
}

export function TableCard({ season, period, table, waiting, onShow, onPlayer, children }: Props): VNode {
  const words = text.friends.table
  const heading = useId()
  const { league, today, missedCost } = season
  const tables = season.tables(period)
  const [headline, ...news] = useMemo(() => (table ? recapText(season, table) : []), [season, table])
  const missing = table ? missingDays(season, table) : []
  const notes = [
    table?.isOver && table === tables.at(-1) && !season.linkEnd && words.nothingNew(period),
    missing.length > 0 && words.missingDays(missing, period),
    waiting > 0 && words.waiting(waiting),
    missedCost && (missedCost === 4 ? words.missedAsFour : words.missedAsLoss),
    league.game === OUT_OF_SIX && words.outOfSix,
  ].filter(Boolean)

  const step = (by: number, name: string, path: string): VNode | null => {
    if (!table || period === 'all') return null
    const next = tables[tables.indexOf(table) + by]
    // It stays focusable at the last period, or a keyboard would lose its place there.
    return (
      <button
        type="button"
        class="button plain"
        aria-label={name}
        aria-disabled={!next}
        onClick={() => next && onShow({ period, day: next.span.first })}
      >
        <Icon path={path} />
      </button>
    )
  }

  return (
    <section class="card stack friends-period" aria-labelledby={heading}>
      {/* Above the ranking, so that one of another length does not move it from under the finger. */}
      <ChoiceBar
        legend={words.period}
        isLegendUnseen
        options={words.periods}
        value={period}
        onChange={(next) => onShow({ period: next })}
      />
      <div class="friends-dates">
        {step(-1, words.earlier(period), 'm15 5-7 7 7 7')}
        <div aria-live="polite">
          <h2 id={heading}>
            {table ? words.spanName(table.span, today) : text.friends.tableName(league.game)}
          </h2>
          <p class="quiet">{table ? words.subtitle(league.game) : words.empty}</p>
        </div>
        {step(1, words.later(period), 'm9 5 7 7-7 7')}
      </div>
      {table && <Ranking season={season} table={table} onPlayer={onPlayer} />}
      {headline && (
        <p class="friends-recap">
          <strong>{headline}</strong> {news.join(' ')}
        </p>
      )}
      {children}
      {notes.length > 0 && <p class="quiet small">{notes.join(' ')}</p>}
    </section>
  )
}
