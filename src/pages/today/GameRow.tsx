import type { ComponentChildren, VNode } from 'preact'
import { type DayPlan, halfPlayed, isFinished, type Puzzle } from '../../core/day/plan.ts'
import type { Time } from '../../core/days.ts'
import { resultOf } from '../../core/result.ts'
import { clockText } from '../../core/reverse-share-text.ts'
import { isRoundOf, type Round, statusOf } from '../../core/round.ts'
import { listedVariant, traitsOf, type Variant } from '../../core/variant.ts'
import { keyOfRound } from '../../history/history.ts'
import { gameName, languagesOf } from '../../play/day-plan.ts'
import { customHref, dailyHref, dayHref, roundHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { ClueChip } from '../../ui/Icon.tsx'
import { GamePicture } from './GamePicture.tsx'
import './GameRow.css'

interface RowProps {
  readonly href: string
  readonly variant: Variant
  readonly round: Round | undefined
  readonly name: string
  readonly state: string
  /** What stands at the row's end. */
  readonly children: ComponentChildren
}

function GameRow({ href, variant, round, name, state, children }: RowProps): VNode {
  return (
    <a class="game-row" href={href} data-result={round && statusOf(round)}>
      <GamePicture variant={variant} round={round} />
      <span class="game-row-words">
        <b>{name}</b> <small class="quiet">{state}</small>
      </span>{' '}
      {children}
    </a>
  )
}

/** One of the player's games, and how today's stands. */
export function MyGame({ puzzle, plan, isNext }: { puzzle: Puzzle; plan: DayPlan; isNext: boolean }): VNode {
  const { variant, round, streak } = puzzle
  const says = text.today
  const { game } = traitsOf(variant)
  // A level or a size means nothing to someone who has not met the game.
  const isUnmet = plan.dailies.every((daily) => daily.round.game !== game)
  const isOnlyOne = plan.mine.filter((other) => traitsOf(other.variant).game === game).length === 1
  const isPlain = isUnmet && isOnlyOne && game !== 'guess' && languagesOf(plan).length === 1
  const state = [round && stateOf(round), streak > Number(!!round) && says.streak(streak)].filter(Boolean)
  return (
    <GameRow
      href={dailyHref(variant)}
      variant={variant}
      round={round}
      name={isPlain ? text.names.game[game] : gameName(variant, plan)}
      state={state.join(' · ') || says.pitch[game]}
    >
      {round && isFinished(round) ? (
        <ClueChip clue={statusOf(round) === 'won' ? 'correct' : 'absent'} />
      ) : (
        <span class={isNext ? 'button primary' : 'button'}>{round ? says.goOn : says.play}</span>
      )}
    </GameRow>
  )
}

function stateOf(round: Round): string {
  const says = text.today.state
  const { status, costs } = resultOf(round)
  if (status !== 'won') return says[status]
  return round.game === 'reverse' ? says.wonInTime(clockText(costs[1])) : says.wonInGuesses(costs[0])
}

const MOST_HALF_PLAYED = 3

/** Rounds that were left unfinished, in any mode. */
export function HalfPlayed({
  others,
  plan,
  now,
}: {
  others: Round[]
  plan: DayPlan
  now: Time
}): VNode | null {
  const rounds = halfPlayed(others, plan, now).slice(0, MOST_HALF_PLAYED)
  if (rounds.length === 0) return null
  return (
    <section class="card game-rows" aria-label={text.today.state.playing}>
      {rounds.map((round) => (
        <GameRow
          key={keyOfRound(round)}
          href={hrefOf(round)}
          variant={listedVariant(round)}
          round={round}
          name={titleOf(round, plan)}
          state={`${gameName(listedVariant(round), plan)} · ${text.today.state.playing}`}
        >
          <span class="button">{text.today.goOn}</span>
        </GameRow>
      ))}
    </section>
  )
}

function hrefOf(round: Round): string {
  const { game, origin } = round
  if ('day' in origin) return dayHref(listedVariant(round), origin.day)
  return origin.mode === 'custom' ? customHref(game, origin.code) : roundHref(round)
}

function titleOf(round: Round, { today }: DayPlan): string {
  const { origin } = round
  if ('day' in origin) return text.today.puzzleOf(origin.day, today)
  if (origin.mode === 'practice') return text.names.mode.practice
  return text.today.friendsPuzzle(isRoundOf('guess', round) ? round.puzzle.maker : undefined)
}
