import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { Season } from '../../core/league/periods.ts'
import { recordsOf } from '../../core/league/records.ts'
import type { Period } from '../../core/league/table.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import { Fold } from '../../ui/Fold.tsx'
import { inSentence } from './recap-text.ts'
import type { ShownPeriod } from './shown-period.ts'
import './ChampionsCard.css'

const FIRST_SHOWN = 3

interface Props {
  readonly season: Season
  readonly period: Period
  readonly onShow: (shown: ShownPeriod) => void
}

/** Who won each week, or each month while months are shown, and the group's records. */
export function ChampionsCard({ season, period: shownPeriod, onShow }: Props): VNode | null {
  const { champions: words, table } = text.friends
  const [count, setCount] = useState(FIRST_SHOWN)
  const records = useMemo(() => recordsOf(season), [season])
  const period = shownPeriod === 'month' ? 'month' : 'week'
  const won = season
    .tables(period)
    .filter(({ champions }) => champions.length > 0)
    .reverse()
  if (won.length === 0) return null
  return (
    <Card title={words.title} class="friends-champions">
      <ul>
        {won.slice(0, count).map(({ span, champions }) => (
          <li key={span.first}>
            <button
              type="button"
              onClick={() => {
                onShow({ period, day: span.first })
                scrollTo(0, 0)
              }}
            >
              <b>{words.names(champions.map(({ player }) => inSentence(player)))}</b>{' '}
              <small class="quiet">{table.spanName(span, season.today)}</small>
            </button>
          </li>
        ))}
      </ul>
      {won.length > count && (
        <button type="button" class="button plain" onClick={() => setCount(count * 4)}>
          {words.showEarlier}
        </button>
      )}
      {records.length > 0 && (
        <Fold title={words.records}>
          <ul>
            {records.map(({ kind, figure, holders }) => (
              <li key={kind}>
                <div>
                  <span>
                    <small class="quiet">{words.record[kind]}</small>{' '}
                    <b>{words.names(holders.map(inSentence))}</b>
                  </span>
                  <strong>{text.formats.number(figure, kind === 'bestWeek' ? 2 : 0)}</strong>
                </div>
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </Card>
  )
}
