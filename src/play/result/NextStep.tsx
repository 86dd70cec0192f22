import type { VNode } from 'preact'
import { type DayPlan, stepAfter } from '../../core/day/plan.ts'
import type { Round } from '../../core/round.ts'
import { listedVariant, variantOf } from '../../core/variant.ts'
import { kept } from '../../platform/kept.ts'
import { archiveHref, dailyHref, dayHref, makerHref, pageHref, practiceHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Icon } from '../../ui/Icon.tsx'
import { type NextLink, waitingFor } from '../dailies.ts'
import { gameName } from '../day-plan.ts'
import { startReply } from '../maker-draft.ts'

/** The one thing most worth doing after a round. */
export function NextStep({ round, plan }: { round: Round; plan: DayPlan }): VNode {
  const { label, href, isUrgent } = linkAfter(round, plan)
  const { game, origin } = round
  const onClick = (): unknown => origin.mode === 'custom' && !isUrgent && startReply(game, origin.code)
  return (
    <a key={href} class={isUrgent ? 'button plain urgent' : 'button plain'} href={href} onClick={onClick}>
      {label}
      <Icon path="M5 12h14m-6-6 6 6-6 6" />
    </a>
  )
}

function linkAfter(round: Round, plan: DayPlan): NextLink & { isUrgent?: boolean } {
  const { game, origin } = round
  const says = text.result.next
  const step = stepAfter(round, plan)
  if (step?.why === 'streak') {
    const label = says.keepStreak(gameName(step.variant, plan), step.day)
    return { label, href: dayHref(step.variant, step.day), isUrgent: true }
  }
  if (origin.mode === 'custom') return { label: says.makeOneBack, href: makerHref(game) }
  if (origin.mode === 'practice') return { label: says.another, href: practiceHref(variantOf(round)) }
  if (origin.mode === 'archive') return { label: says.anotherDay, href: archiveHref(listedVariant(round)) }
  const putOff = kept(waitingFor(variantOf(round), origin.day))
  if (putOff) return { label: says.friendsPuzzle, href: putOff }
  if (!step) return { label: plan.mine.length > 1 ? says.shareDay : says.done, href: pageHref('today') }
  const name = gameName(step.variant, plan)
  const following = origin.day === plan.today ? says.game(name) : says.todays(name)
  return {
    label: step.why === 'easier' ? says.level(step.variant) : following,
    href: dailyHref(step.variant),
  }
}
