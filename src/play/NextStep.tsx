import type { VNode } from 'preact'
import type { Day } from '../core/days.ts'
import { GAMES, type Game } from '../core/origin.ts'
import type { Round } from '../core/round.ts'
import { usualVariant, variantOf } from '../core/variant.ts'
import { forgetKept, kept } from '../platform/kept.ts'
import { Icon } from '../ui/Icon.tsx'
import { GAME_NAMES } from '../ui/wording.ts'
import { type Step, useDoneOn, waitingFor, yesterdaysStep } from './dailies.ts'
import { useHistory } from './history.ts'
import { archiveHref, dailyHref, makerHref, practiceHref } from './routes.ts'

/** The one thing most worth doing after a round. */
export function NextStep({ round, today }: { round: Round; today: Day }): VNode | null {
  const done = useDoneOn(today)
  const yesterdays = useHistory(
    async () => ({ step: await yesterdaysStep(variantOf(round), today) }),
    [today],
  )
  if (!done || !yesterdays) return null
  const { text, href } = stepAfter(round, done, yesterdays.step)
  // A puzzle made in return starts from a blank page.
  const onClick = (): unknown => href === makerHref(round.game) && forgetKept(`${round.game}-maker/`)
  return (
    <a key={href} class="button plain" href={href} onClick={onClick}>
      {text}
      <Icon path="M5 12h14m-6-6 6 6-6 6" />
    </a>
  )
}

function stepAfter(round: Round, done: readonly Game[], yesterdays: Step | undefined): Step {
  const { game, origin } = round
  const variant = variantOf(round)
  if (origin.mode === 'custom') return { text: 'Make one back', href: makerHref(game) }
  if (origin.mode === 'practice') return { text: 'Play another', href: practiceHref(variant) }
  if (origin.mode === 'archive') return { text: 'Pick another day', href: archiveHref(variant) }
  const putOff = kept(waitingFor(variant, origin.day))
  if (putOff) return { text: "Your friend's puzzle", href: putOff }
  const next = [game, ...GAMES].find((other) => !done.includes(other))
  const todays = next && { text: `Today's ${GAME_NAMES[next]}`, href: dailyHref(usualVariant(next)) }
  return yesterdays ?? todays ?? { text: 'Play Practice', href: practiceHref(variant) }
}
