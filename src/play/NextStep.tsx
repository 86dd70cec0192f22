import type { VNode } from 'preact'
import type { Day } from '../core/days.ts'
import { GAMES, type Game } from '../core/origin.ts'
import type { Round } from '../core/round.ts'
import { Icon } from '../ui/Icon.tsx'
import { GAME_NAMES } from '../ui/wording.ts'
import { keepStreakText } from './Offer.tsx'
import { dayHref } from './routes.ts'
import { useDoneToday } from './use-done-today.ts'
import { puzzleWaitingOn } from './waiting-puzzle.ts'

interface Props {
  readonly round: Round
  readonly today: Day
  readonly hangsOn: Day | undefined
}

/** The one thing most worth doing after a round. */
export function NextStep({ round, today, hangsOn }: Props): VNode | null {
  const done = useDoneToday(today)
  if (!done) return null
  const [text, href] = stepAfter(round, done, hangsOn)
  return (
    <a key={href} class="button plain" href={href}>
      {text}
      <Icon path="M5 12h14m-6-6 6 6-6 6" />
    </a>
  )
}

function stepAfter(
  { game, origin }: Round,
  done: readonly Game[],
  hangsOn: Day | undefined,
): [string, string] {
  if (origin.mode === 'custom') return ['Make one back', `#/${game}/create`]
  if (origin.mode === 'practice') return ['Play another', `#/${game}/practice`]
  if (origin.mode === 'archive') return ['Pick another day', `#/${game}/archive`]
  const putOff = game === 'guess' && puzzleWaitingOn(origin.day)
  if (putOff) return ["Your friend's puzzle", putOff]
  if (hangsOn !== undefined) return [keepStreakText(hangsOn), dayHref(game, hangsOn)]
  const waiting = [game, ...GAMES].find((other) => !done.includes(other))
  return waiting
    ? [`Today's ${GAME_NAMES[waiting]}`, `#/${waiting}`]
    : ['Play Practice', `#/${game}/practice`]
}
