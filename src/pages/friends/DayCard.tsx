import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { Day } from '../../core/days.ts'
import { unpackGrid } from '../../core/league/entry.ts'
import {
  dayOfPuzzle,
  type LeagueGame,
  leagueTraits,
  puzzleName,
  puzzleOfDay,
} from '../../core/league/games.ts'
import {
  type DayResult,
  isOut,
  type League,
  puzzlesPlayed,
  resultsOfPuzzle,
} from '../../core/league/table.ts'
import { scoreText } from '../../core/league/table-text.ts'
import { Card } from '../../ui/Card.tsx'
import { listDate } from '../../ui/dates.ts'
import { GridPicture } from '../../ui/GridPicture.tsx'
import { Icon } from '../../ui/Icon.tsx'
import { isPlayable, type TheirGrid } from './TheirGrid.tsx'
import { spokenScore } from './wording.ts'
import './DayCard.css'

interface Props {
  readonly league: League
  readonly today: Day
  readonly onPlay: (grid: TheirGrid) => void
}

const CROWN = 'M4 18 3 7l5 4 4-7 4 7 5-4-1 11z'

/** One puzzle's grids side by side: today's, or else the latest. */
export function DayCard({ league, today, onPlay }: Props): VNode | null {
  const game = league.game as LeagueGame
  const numbers = useMemo(() => puzzlesPlayed(league), [league])
  // Back from a friend's grid comes to the day that it was taken from.
  const [picked, setPicked] = useState<number | undefined>(history.state?.puzzles?.[game])
  const pick = (number: number | undefined): void => {
    history.replaceState({ ...history.state, puzzles: { [game]: number } }, '')
    setPicked(number)
  }
  const number =
    [picked, puzzleOfDay(game, today)].find((wanted) => wanted !== undefined && numbers.includes(wanted)) ??
    numbers.findLast((each) => isOut(game, each, today)) ??
    numbers[0]
  if (number === undefined) return null
  const day = dayOfPuzzle(game, number)
  const results = resultsOfPuzzle(league, number)
  const hasPuzzle = results.some(({ entry }) => isPlayable(game, entry))
  const step = (by: number, name: string, path: string): VNode => {
    const next = numbers[numbers.indexOf(number) + by]
    return (
      <button
        type="button"
        class="button plain"
        aria-label={name}
        disabled={next === undefined}
        onClick={() => pick(next)}
      >
        <Icon path={path} />
      </button>
    )
  }
  return (
    <Card
      title={['Today', 'Yesterday'][today - day] ?? listDate(day, today)}
      aside={puzzleName(game, number)}
    >
      <ul class="friends-grids">
        {results.map((result) => (
          <li key={result.player.id}>
            <DayGrid game={game} result={result} onPlay={onPlay} />
          </li>
        ))}
      </ul>
      {(numbers.length > 1 || hasPuzzle) && (
        <div class="friends-steps">
          {step(-1, 'Earlier puzzle', 'm15 5-7 7 7 7')}
          <p class="quiet small">{hasPuzzle && 'Tap a grid to guess their guesses'}</p>
          {step(1, 'Later puzzle', 'm9 5 7 7-7 7')}
        </div>
      )}
    </Card>
  )
}

function DayGrid({
  game,
  result,
  onPlay,
}: {
  game: LeagueGame
  result: DayResult
  onPlay: Props['onPlay']
}): VNode {
  const { player, entry, winsTheDay } = result
  const { tiles, guesses = 0 } = leagueTraits(game)
  const content = (
    <>
      <b dir="auto">{player.name}</b>
      <span class="friends-score" aria-hidden="true">
        {winsTheDay && <Icon path={CROWN} />}
        {scoreText(game, entry)}
      </span>
      <span class="unseen">
        , {spokenScore(game, entry)}
        {winsTheDay && ', best of the day'}
      </span>
      {tiles && 'guesses' in entry && (
        <GridPicture rows={unpackGrid(entry.grid)} height={Math.min(entry.guesses, guesses)} length={tiles} />
      )}
    </>
  )
  const name = `friends-grid ${winsTheDay ? 'best' : ''}`
  if (!isPlayable(game, entry)) return <div class={name}>{content}</div>
  return (
    <button type="button" class={name} onClick={() => onPlay({ name: player.name, game, entry })}>
      {content}
      <span class="unseen">. Play this grid</span>
    </button>
  )
}
