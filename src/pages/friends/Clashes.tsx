import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { unpackGrid } from '../../core/league/entry.ts'
import { clashesOf, type Player } from '../../core/league/players.ts'
import { counting, giving, type LeagueResult } from '../../core/league/results.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { GridPicture } from '../../ui/GridPicture.tsx'
import { NameField } from './NameField.tsx'
import { senderCalled } from './names.ts'
import type { OnChange } from './use-groups.ts'

interface CardProps {
  readonly players: readonly Player[]
  readonly onGive: (from: string, result: LeagueResult) => void
  readonly onChange: OnChange
}

/** The latest puzzle for which somebody has several results, until one is chosen. */
export function ResultClashCard({ players, onGive, onChange }: CardProps): VNode | null {
  const words = text.friends.clash
  const [clash, ...others] = useMemo(() => clashesOf(players), [players])
  if (!clash) return null
  const { player, results } = clash
  const [{ game, entry: counted }] = results
  return (
    <Card title={words.title} aside={others.length > 0 && words.more(others.length)} class="friends-clash">
      <p>{words.question(player.name, game, counted.number, results.length)}</p>
      <ul class="friends-tally friends-results">
        {results.map((result) => (
          <li key={result.keys[0]}>
            <span>
              <b>{text.friends.score(game, result.entry)}</b>
              {result.entry === counted && <small class="quiet">{words.countsNow}</small>}
            </span>
            {result.entry.grid && <GridPicture rows={unpackGrid(result.entry.grid)} />}
            <div class="friends-result-actions">
              <button
                type="button"
                class="button plain"
                aria-label={words.countLabel(game, result.entry)}
                onClick={() =>
                  onChange(counting(result, results), words.counted(player.name, game, result.entry))
                }
              >
                {words.count}
              </button>
              <button
                type="button"
                class="button plain"
                aria-haspopup="dialog"
                aria-label={words.giveLabel(game, result.entry)}
                onClick={() => onGive(player.id, result)}
              >
                {words.give}
              </button>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  )
}

interface GiveProps {
  readonly result: LeagueResult
  /** Those whom it can be given to. */
  readonly players: readonly Player[]
  readonly onChange: OnChange
  readonly onClose: () => void
}

export function GiveDialog({ result, players, onChange, onClose }: GiveProps): VNode {
  const { adding, clash } = text.friends
  const { game, entry } = result
  const [typed, setTyped] = useState('')
  const give = (sender: string, name: string): void =>
    onChange(giving(result, sender), clash.given(name, game, entry))
  return (
    <Dialog title={adding.whose(game, entry.number, entry)} onClose={onClose}>
      {players.length > 0 && (
        <div class="friends-names">
          {players.map(({ id, name }) => (
            <button key={id} type="button" data-final onClick={() => give(id, name)}>
              <bdi>{name}</bdi>
            </button>
          ))}
        </div>
      )}
      <form
        class="friends-merge"
        onSubmit={(event) => {
          event.preventDefault()
          give(senderCalled(typed, players), typed)
        }}
      >
        <NameField label={players.length > 0 ? adding.newName : adding.name} name="" onName={setTyped} />
        <button type="submit" class="button" disabled={!typed}>
          {clash.giveToNew}
        </button>
      </form>
    </Dialog>
  )
}
