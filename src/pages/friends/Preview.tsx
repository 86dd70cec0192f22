import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import type { PassedOver, Unclaimed } from '../../core/chat/league-results.ts'
import { countEntries, type Sheet, unpackGrid } from '../../core/league/entry.ts'
import { LEAGUE_GAMES, leagueTraits, puzzleName } from '../../core/league/games.ts'
import type { Player } from '../../core/league/players.ts'
import { scoreText } from '../../core/league/table-text.ts'
import { GridPicture } from '../../ui/GridPicture.tsx'
import { counted, figure } from '../../ui/wording.ts'
import { NameField } from './NameField.tsx'
import { reasonText } from './wording.ts'

// What a chat holds, before any of it is kept.

const MAX_LINES = 40

function Tally({ lines }: { lines: readonly (readonly [VNode, string])[] }): VNode {
  return (
    <ul class="friends-tally">
      {lines.slice(0, MAX_LINES).map(([name, count], place) => (
        <li key={place}>
          {name} <b>{count}</b>
        </li>
      ))}
      {lines.length > MAX_LINES && <li class="quiet">and {figure(lines.length - MAX_LINES)} more</li>}
    </ul>
  )
}

/** By game and player. A lone result is shown by its score. */
export function FoundSheets({ sheets }: { sheets: readonly Sheet[] }): VNode {
  const games = LEAGUE_GAMES.map((game) => ({ game, those: sheets.filter((sheet) => sheet.game === game) }))
  const line = ({ sender, game, entries }: Sheet): [VNode, string] => [
    <bdi>{sender}</bdi>,
    entries[0] && entries.length === 1
      ? `No. ${entries[0].number}: ${scoreText(game, entries[0])}`
      : counted(entries.length, 'result'),
  ]
  return (
    <>
      {games
        .filter(({ those }) => those.length > 0)
        .sort((a, b) => countEntries(b.those) - countEntries(a.those))
        .map(({ game, those }) => (
          <div key={game}>
            <h2 class="friends-label">{leagueTraits(game).name}</h2>
            <Tally lines={those.toSorted((a, b) => b.entries.length - a.entries.length).map(line)} />
          </div>
        ))}
    </>
  )
}

export function PassedOverList({ passedOver }: { passedOver: readonly PassedOver[] }): VNode | null {
  if (passedOver.length === 0) return null
  const line = ({ reason, count, senders }: PassedOver): [VNode, string] => [
    <span>
      {reasonText(reason)}
      {senders.length > 0 && (
        <small class="quiet">{senders.map((name) => `\u2068${name}\u2069`).join(', ')}</small>
      )}
    </span>,
    figure(count),
  ]
  return (
    <div>
      <h2 class="friends-label">Passed over</h2>
      <Tally lines={passedOver.map(line)} />
    </div>
  )
}

interface WhoseProps {
  readonly results: readonly Unclaimed[]
  readonly players: readonly Player[]
  readonly sender: string | undefined
  readonly onSender: (sender: string) => void
}

/** Asks whose the results are. A name that the group knows is one tap. */
export function Whose({ results, players, sender, onSender }: WhoseProps): VNode {
  const radios = useId()
  const [picks, setPicks] = useState(0)
  const [only] = results.length === 1 ? results : []
  const senderNamed = (name: string): string =>
    players.find((player) => player.name.toLowerCase() === name.toLowerCase())?.id ?? name
  return (
    <fieldset class="friends-whose">
      <legend>
        {only
          ? `Whose is ${puzzleName(only.game, only.entry.number)}, ${scoreText(only.game, only.entry)}?`
          : `Whose are these ${counted(results.length, 'result')} with no name?`}
      </legend>
      <div class="stack">
        {only?.entry.grid && <GridPicture rows={unpackGrid(only.entry.grid)} />}
        {players.length > 0 && (
          <div class="friends-names">
            {players.map(({ id, name }) => (
              <label key={id}>
                <input
                  type="radio"
                  name={radios}
                  checked={id === sender}
                  onChange={() => {
                    setPicks(picks + 1)
                    onSender(id)
                  }}
                />
                <bdi>{name}</bdi>
              </label>
            ))}
          </div>
        )}
        <NameField
          key={picks}
          label={players.length > 0 ? 'Or a new name' : 'Name'}
          name=""
          onName={(name) => onSender(senderNamed(name))}
        />
      </div>
    </fieldset>
  )
}
