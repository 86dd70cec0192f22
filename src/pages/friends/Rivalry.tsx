import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { headToHead, meetings } from '../../core/league/form.ts'
import type { Table } from '../../core/league/games.ts'
import type { Entrant } from '../../core/league/table.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import { inSentence } from './recap-text.ts'
import { Select } from './Select.tsx'

interface Props {
  readonly table: Table
  readonly entrant: Entrant
  /** Best first. */
  readonly others: readonly Entrant[]
}

/** At first against this device's player, else against the best of the others. */
export function Rivalry({ table, entrant, others }: Props): VNode | null {
  const words = text.friends.profile
  const [rivalId, setRivalId] = useState<string>()
  const rival =
    others.find(({ player }) => player.id === rivalId) ??
    others.find(({ player }) => player.isMe) ??
    others[0]
  if (!rival) return null
  const { wins, ties, losses } = headToHead(table, entrant.entries, rival.entries)
  const outcomes = meetings(table, entrant.entries, rival.entries)
  const last = outcomes.at(-1)
  const run = outcomes.length - 1 - outcomes.findLastIndex((outcome) => outcome !== last)
  return (
    <Card title={words.rivalry} aside={text.friends.tableName(table)}>
      <div class="friends-pair">
        <b>
          <bdi>{entrant.player.name}</bdi>
        </b>
        <Select
          label={words.against}
          isLabelUnseen
          options={others.map(({ player }) => [player.id, player.name])}
          value={rival.player.id}
          onChange={setRivalId}
        />
      </div>
      {last === undefined ? (
        <p class="quiet">{words.nothingInCommon}</p>
      ) : (
        <div
          class="friends-duel"
          role="img"
          aria-label={words.spoken(entrant.player.name, rival.player.name, wins, losses, ties)}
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
      {last ? <p>{words.run(inSentence((last > 0 ? entrant : rival).player), run)}</p> : null}
    </Card>
  )
}
