import type { VNode } from 'preact'
import type { Day } from '../../core/days.ts'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import { type Result, resultOf } from '../../core/result.ts'
import type { Round } from '../../core/round.ts'
import { FAMILIES } from '../../play/catalogue.ts'
import { history, useHistory } from '../../play/history.ts'
import { dailyHref } from '../../routing/routes.ts'
import { GridPicture } from '../../ui/GridPicture.tsx'
import { counted, numberWord } from '../../ui/wording.ts'

interface Props {
  readonly day: Day
  readonly round: Round | undefined
  readonly isKnown: boolean
}

/** Today's Guess comes first, with a picture of how far it has got. */
export function GuessCard({ day, round, isKnown }: Props): VNode {
  const result = round && resultOf(round)
  const streak = useHistory(() => history.streak('guess'), [day])?.current
  const isOver = result && result.status !== 'playing'
  const task = isOver ? 'Result' : result ? 'Go on' : 'Play'
  return (
    <a class="card guess-card" href={dailyHref('guess')}>
      <GridPicture rows={result?.grids[0] ?? []} height={MAX_GUESSES} />
      <div>
        <h2>{FAMILIES.guess.name}</h2>
        <p class="quiet">{isKnown && stateText(result)}</p>
        <p class="guess-card-streak">{streak ? `${streak}-day streak` : ''}</p>
      </div>
      <span class={isOver ? 'button' : 'button primary'}>{isKnown && task}</span>
    </a>
  )
}

function stateText(result: Result | undefined): string {
  if (!result) return 'Six guesses, one word'
  const [guesses] = result.costs
  return {
    playing: `${counted(MAX_GUESSES - guesses, 'guess', 'guesses')} left`,
    won: `Solved in ${numberWord(guesses)}`,
    lost: 'Not this time',
  }[result.status]
}
