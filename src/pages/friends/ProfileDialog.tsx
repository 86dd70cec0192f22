import type { VNode } from 'preact'
import { unpackGrid } from '../../core/league/entry.ts'
import { streaksOf } from '../../core/league/form.ts'
import { dayOfPuzzle } from '../../core/league/games.ts'
import { resultsBehind } from '../../core/league/out-of-six.ts'
import { isChampion, type Season, tableAt } from '../../core/league/periods.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { Fold } from '../../ui/Fold.tsx'
import { GridPicture } from '../../ui/GridPicture.tsx'
import { Recent, Spread } from './Form.tsx'
import { Rivalry } from './Rivalry.tsx'
import { isPlayable, type TheirGrid } from './TheirGrid.tsx'

interface Props {
  readonly season: Season
  readonly playerId: string
  readonly onPlay: (grid: TheirGrid) => void
  readonly onClose: () => void
}

/** A player over all time: the rivalry, their games, their latest grid and what they have won. */
export function ProfileDialog({ season, playerId, onPlay, onClose }: Props): VNode | null {
  const words = text.friends.profile
  const { league, today } = season
  const standings = tableAt(season, 'all')?.standings ?? []
  const entrant = standings.find(({ player }) => player.id === playerId)
  if (!entrant) return null
  const { player, entries } = entrant
  const latest = entries
    .flatMap((entry) => resultsBehind(league.game, entry))
    .findLast(({ game, entry }) => isPlayable(game, entry))
  return (
    <Dialog title={player.name} onClose={onClose}>
      <Rivalry
        table={league.game}
        entrant={entrant}
        others={standings.filter((other) => other !== entrant)}
      />
      <Card
        title={words.games}
        aside={words.summary(entries.length, streaksOf(league.game, entries, 0).best)}
      >
        <div class="friends-form">
          <Spread table={league.game} entries={entries} />
          <div>
            <Recent table={league.game} entries={entries} />
            <p class="quiet" aria-hidden="true">
              {words.lately}
            </p>
          </div>
        </div>
      </Card>
      {latest && !player.isMe && (
        <div class="card friends-latest">
          <GridPicture rows={unpackGrid(latest.entry.grid)} />
          <p>
            <b>{text.dates.withWeekday(dayOfPuzzle(latest.game, latest.entry.number))}</b>
            <small class="quiet">{words.guessTheirs}</small>
          </p>
          <button type="button" class="button primary" onClick={() => onPlay({ player, ...latest })}>
            {words.play}
          </button>
        </div>
      )}
      {(['week', 'month'] as const).map((period) => {
        const won = season.tables(period).filter((table) => isChampion(player, table))
        return (
          won.length > 0 && (
            <Fold key={period} title={words.won(won.length, period)} isLazy>
              <ul class="friends-tally">
                {won.reverse().map(({ span }) => (
                  <li key={span.first}>{text.friends.table.spanName(span, today)}</li>
                ))}
              </ul>
            </Fold>
          )
        )
      })}
    </Dialog>
  )
}
