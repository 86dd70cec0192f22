import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { headToHead } from '../../core/league/form.ts'
import type { Table } from '../../core/league/games.ts'
import type { Entrant, Period } from '../../core/league/table.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import { Select } from './Select.tsx'

interface Props {
  readonly table: Table
  /** Best first. */
  readonly entrants: readonly Entrant[]
  readonly period: Period
}

/** At first the player against the best of the others. */
export function HeadToHeadCard({ table, entrants, period }: Props): VNode | null {
  const words = text.friends.headToHead
  const [firstId, setFirstId] = useState<string>()
  const [secondId, setSecondId] = useState<string>()
  const first =
    entrants.find(({ player }) => player.id === firstId) ??
    entrants.find(({ player }) => player.isMe) ??
    entrants[0]
  const others = entrants.filter((entrant) => entrant !== first)
  const second = others.find(({ player }) => player.id === secondId) ?? others[0]
  if (!first || !second) return null
  const { wins, ties, losses } = headToHead(table, first.entries, second.entries)
  const optionsOf = (those: readonly Entrant[]): [string, string][] =>
    those.map(({ player }) => [player.id, player.name])
  return (
    <Card title={words.title} aside={text.friends.periodName[period]}>
      <div class="friends-pair">
        <Select
          label={words.player}
          isLabelUnseen
          options={optionsOf(entrants)}
          value={first.player.id}
          onChange={setFirstId}
        />
        <Select
          label={words.against}
          isLabelUnseen
          options={optionsOf(others)}
          value={second.player.id}
          onChange={setSecondId}
        />
      </div>
      {wins + ties + losses === 0 ? (
        <p class="quiet">{words.nothingInCommon}</p>
      ) : (
        <div
          class="friends-duel"
          role="img"
          aria-label={words.spoken(first.player.name, second.player.name, wins, losses, ties)}
        >
          <p>
            <b>{text.formats.number(wins)}</b>
            <span class="quiet small">{words.ties(ties)}</span>
            <b>{text.formats.number(losses)}</b>
          </p>
          <div>
            {[wins, ties, losses].map((days, side) => (
              <i key={side} hidden={days === 0} style={`flex-grow:${days}`} />
            ))}
          </div>
        </div>
      )}
    </Card>
  )
}
