import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { Day } from '../../core/days.ts'
import { unpackGrid } from '../../core/league/entry.ts'
import { dayOfPuzzle, leagueTraits, OUT_OF_SIX, puzzleOfDay, type Table } from '../../core/league/games.ts'
import { type GameEntry, resultsBehind } from '../../core/league/out-of-six.ts'
import {
  type DayResult,
  type League,
  puzzlesPlayed,
  resultsOfPuzzle,
  type Todays,
  todayOf,
} from '../../core/league/table.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import { GridPicture } from '../../ui/GridPicture.tsx'
import { Icon } from '../../ui/Icon.tsx'
import { isPlayable, type TheirGrid } from './TheirGrid.tsx'
import './DayCard.css'

interface Props {
  readonly league: League
  readonly todays: Todays
  /** Of the period shown, if that is over. */
  readonly lastDay: Day | undefined
  readonly onPlay: (grid: TheirGrid) => void
}

const CROWN = 'M4 18 3 7l5 4 4-7 4 7 5-4-1 11z'

/** Where the app's date is not the player's, "Today" and "Yesterday" would each be wrong by one of them. */
function dayName(table: Table, day: Day, todays: Todays): string {
  const today = todayOf(table, todays)
  const { today: todayName, yesterday } = text.friends.day
  const relative = today === todays.local ? [todayName, yesterday][today - day] : undefined
  return relative ?? (Math.abs(today - day) < 2 ? text.dates.weekday(day) : text.dates.inList(day, today))
}

/** One puzzle's grids side by side: today's, or else the period's latest. */
export function DayCard({ league, todays, lastDay, onPlay }: Props): VNode | null {
  const words = text.friends.day
  const { game } = league
  const today = todayOf(game, todays)
  const numbers = useMemo(() => puzzlesPlayed(league), [league])
  // Back from a friend's grid comes to the day that it was taken from.
  const view = `${game} ${lastDay}`
  const [picked, setPicked] = useState<number | undefined>(history.state?.puzzles?.[view])
  const pick = (number: number | undefined): void => {
    history.replaceState({ ...history.state, puzzles: { [view]: number } }, '')
    setPicked(number)
  }
  const number =
    numbers.find((each) => each === picked) ??
    numbers.findLast((each) => each <= puzzleOfDay(game, lastDay ?? today)) ??
    numbers.at(-1)
  if (number === undefined) return null
  const day = dayOfPuzzle(game, number)
  const results = resultsOfPuzzle(league, number).flatMap((result) =>
    resultsBehind(game, result.entry).map((part) => ({ ...result, ...part })),
  )
  const hasPuzzle = results.some((result) => isPlayable(result.game, result.entry))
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
    <Card title={dayName(game, day, todays)} aside={game !== OUT_OF_SIX && text.friends.puzzle(game, number)}>
      <ul class="friends-grids">
        {results.map((result) => (
          <li key={`${result.game} ${result.player.id}`}>
            <DayGrid result={result} namesGame={game === OUT_OF_SIX} onPlay={onPlay} />
          </li>
        ))}
      </ul>
      {(numbers.length > 1 || hasPuzzle) && (
        <div class="friends-steps">
          {step(-1, words.earlier, 'm15 5-7 7 7 7')}
          <p class="quiet small">{hasPuzzle && words.tapAGrid}</p>
          {step(1, words.later, 'm9 5 7 7-7 7')}
        </div>
      )}
    </Card>
  )
}

interface GridProps {
  readonly result: DayResult & GameEntry
  readonly namesGame: boolean
  readonly onPlay: Props['onPlay']
}

function DayGrid({ result, namesGame, onPlay }: GridProps): VNode {
  const { player, game, entry, winsTheDay } = result
  const { tiles, guesses = 0 } = leagueTraits(game)
  const content = (
    <>
      <b dir="auto">{player.name}</b>
      <span class="friends-score" aria-hidden="true">
        {winsTheDay && <Icon path={CROWN} />}
        {text.friends.score(game, entry)}
      </span>
      {namesGame && <small class="quiet">{text.friends.tableName(game)}</small>}
      <span class="unseen">{text.friends.day.spoken(game, entry, winsTheDay, isPlayable(game, entry))}</span>
      {tiles && 'guesses' in entry && (
        <GridPicture rows={unpackGrid(entry.grid)} height={Math.min(entry.guesses, guesses)} length={tiles} />
      )}
    </>
  )
  const name = `friends-grid ${winsTheDay ? 'best' : ''}`
  if (!isPlayable(game, entry)) return <div class={name}>{content}</div>
  return (
    <button type="button" class={name} onClick={() => onPlay({ player, game, entry })}>
      {content}
    </button>
  )
}
