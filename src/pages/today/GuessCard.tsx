import type { VNode } from 'preact'
import type { Day } from '../../core/days.ts'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import { type Result, resultOf } from '../../core/result.ts'
import type { Round } from '../../core/round.ts'
import { history, useHistory } from '../../play/history.ts'
import { dailyHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { GridPicture } from '../../ui/GridPicture.tsx'

interface Props {
  readonly day: Day
  readonly round: Round | undefined
  readonly isKnown: boolean
}

/** Today's Guess comes first, with a picture of how far it has got. */
export function GuessCard({ day, round, isKnown }: Props): VNode {
  const result = round && resultOf(round)
  const streak = useHistory(() => history.streak('guess'), [day])?.current
  const says = text.today.guessCard
  const isOver = result && result.status !== 'playing'
  const task = isOver ? says.result : result ? says.goOn : says.play
  return (
    <a class="card guess-card" href={dailyHref('guess')}>
      <GridPicture rows={result?.grids[0] ?? []} height={MAX_GUESSES} />
      <div>
        <h2>{text.names.family.guess}</h2>
        <p class="quiet">{isKnown && stateText(result)}</p>
        <p class="guess-card-streak">{streak ? says.streak(streak) : ''}</p>
      </div>
      <span class={isOver ? 'button' : 'button primary'}>{isKnown && task}</span>
    </a>
  )
}

function stateText(result: Result | undefined): string {
  const says = text.today.guessCard
  if (!result) return says.unplayed
  const [guesses] = result.costs
  return {
    playing: says.left(MAX_GUESSES - guesses),
    won: says.won(guesses),
    lost: says.lost,
  }[result.status]
}
