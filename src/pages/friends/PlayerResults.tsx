import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { compareEntries, unpackGrid } from '../../core/league/entry.ts'
import { dayOfPuzzle, gamesOf, OUT_OF_SIX, type Table } from '../../core/league/games.ts'
import type { Group } from '../../core/league/group.ts'
import { type Player, resultsByPuzzle } from '../../core/league/players.ts'
import { counting, type LeagueResult, puttingBack, removing } from '../../core/league/results.ts'
import { localToday } from '../../platform/clock.ts'
import { text } from '../../text/text.ts'
import { GridPicture } from '../../ui/GridPicture.tsx'
import { isPlayable, type TheirGrid } from './TheirGrid.tsx'
import { decide } from './use-groups.ts'

const RESULTS_A_PAGE = 20

interface Props {
  readonly group: Group
  readonly player: Player
  readonly table: Table
  readonly onPlay: (grid: TheirGrid) => void
  readonly onGive: (result: LeagueResult) => void
}

const dayOf = ({ game, entry }: LeagueResult): number => dayOfPuzzle(game, entry.number)

/** The latest first. A result keeps its line whether it counts or not, so every change can be taken back there. */
export function PlayerResults({ group, player, table, onPlay, onGive }: Props): VNode {
  const { editing: words, clash } = text.friends
  const [count, setCount] = useState(RESULTS_A_PAGE)
  const all = gamesOf(table)
    .flatMap((game) => resultsByPuzzle(player, game))
    .flatMap((ofPuzzle) => ofPuzzle.map((result) => ({ result, ofPuzzle })))
    .sort((a, b) => dayOf(b.result) - dayOf(a.result) || compareEntries(a.result.entry, b.result.entry))
  if (all.length === 0) return <p class="quiet">{words.noResults(table)}</p>

  const line = ({ result, ofPuzzle }: (typeof all)[number]): VNode => {
    const { game, entry, status } = result
    const [date, score] = [text.dates.inList(dayOf(result), localToday()), text.friends.score(game, entry)]
    const action = (name: string, label: typeof words.removeResultLabel, act: () => void): VNode => (
      <button type="button" class="button plain" aria-label={label(date, score)} onClick={act}>
        {name}
      </button>
    )
    return (
      <li key={`${game} ${entry.number} ${score} ${entry.grid}`}>
        <span class={status === 'removed' ? 'friends-removed' : undefined}>
          {date} <b>{score}</b>
          {table === OUT_OF_SIX && <small class="quiet">{text.friends.tableName(game)}</small>}
          {status === 'spare' && <small class="quiet">{words.spare}</small>}
        </span>
        {status !== 'removed' && isPlayable(game, entry) && (
          <button
            type="button"
            class="button plain"
            aria-label={words.playLabel(date)}
            onClick={() => onPlay({ player, game, entry })}
          >
            <GridPicture rows={unpackGrid(entry.grid)} />
          </button>
        )}
        <div class="friends-result-actions">
          {status === 'spare' &&
            action(clash.count, words.countResultLabel, () => decide(group, counting(result, ofPuzzle)))}
          {status !== 'removed' && action(clash.give, words.giveResultLabel, () => onGive(result))}
          {status === 'removed'
            ? action(words.putBack, words.putBackResultLabel, () =>
                decide(group, puttingBack(result, ofPuzzle)),
              )
            : action(words.remove, words.removeResultLabel, () => decide(group, removing(result)))}
        </div>
      </li>
    )
  }
  return (
    <>
      <ul class="friends-tally friends-results">{all.slice(0, count).map(line)}</ul>
      {all.length > count && (
        <button type="button" class="button" onClick={() => setCount(count * 3)}>
          {words.showEarlier}
        </button>
      )}
    </>
  )
}
