import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { headToHead } from '../../core/league/form.ts'
import type { LeagueGame } from '../../core/league/games.ts'
import type { Entrant } from '../../core/league/table.ts'
import { Card } from '../../ui/Card.tsx'
import { counted, figure } from '../../ui/wording.ts'
import { Select } from './Select.tsx'

interface Props {
  readonly game: LeagueGame
  /** Best first. */
  readonly entrants: readonly Entrant[]
  readonly periodName: string
}

/** At first the player against the best of the others. */
export function HeadToHeadCard({ game, entrants, periodName }: Props): VNode | null {
  const [firstId, setFirstId] = useState<string>()
  const [secondId, setSecondId] = useState<string>()
  const first =
    entrants.find(({ player }) => player.id === firstId) ??
    entrants.find(({ player }) => player.isMe) ??
    entrants[0]
  const others = entrants.filter((entrant) => entrant !== first)
  const second = others.find(({ player }) => player.id === secondId) ?? others[0]
  if (!first || !second) return null
  const { wins, ties, losses } = headToHead(game, first.entries, second.entries)
  const optionsOf = (those: readonly Entrant[]): [string, string][] =>
    those.map(({ player }) => [player.id, player.name])
  return (
    <Card title="Head to head" aside={periodName}>
      <div class="friends-pair">
        <Select
          label="Player"
          isLabelUnseen
          options={optionsOf(entrants)}
          value={first.player.id}
          onChange={setFirstId}
        />
        <Select
          label="Against"
          isLabelUnseen
          options={optionsOf(others)}
          value={second.player.id}
          onChange={setSecondId}
        />
      </div>
      {wins + ties + losses === 0 ? (
        <p class="quiet">They have no puzzle in common.</p>
      ) : (
        <div
          class="friends-duel"
          role="img"
          aria-label={`${first.player.name} did better on ${counted(wins, 'day')}, ${second.player.name} on ${figure(losses)}, with ${counted(ties, 'tie')}.`}
        >
          <p>
            <b>{figure(wins)}</b>
            <span class="quiet small">{counted(ties, 'tie')}</span>
            <b>{figure(losses)}</b>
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
