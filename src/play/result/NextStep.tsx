import type { VNode } from 'preact'
import type { Day } from '../../core/days.ts'
import { type Round, statusOf } from '../../core/round.ts'
import { levelsOf, traitsOf, type Variant, variantOf } from '../../core/variant.ts'
import { kept } from '../../platform/kept.ts'
import { archiveHref, dailyHref, makerHref, pageHref, practiceHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Icon } from '../../ui/Icon.tsx'
import { FAMILIES, lastLevel, listedVariant, variantsIn } from '../catalogue.ts'
import { isFinished, type NextLink, useDailiesOn, waitingFor, yesterdaysStep } from '../dailies.ts'
import { useHistory } from '../history.ts'
import { startReply } from '../maker-draft.ts'

type Dailies = ReadonlyMap<Variant, Round | undefined>

/** The one thing most worth doing after a round. */
export function NextStep({ round, today }: { round: Round; today: Day }): VNode | null {
  const dailies = useDailiesOn(today)
  const yesterdays = useHistory(
    async () => ({ step: await yesterdaysStep(listedVariant(round), today) }),
    [today],
  )
  if (!dailies || !yesterdays) return null
  const { label, href } = stepAfter(round, dailies, yesterdays.step)
  const { game, origin } = round
  const onClick = (): unknown => origin.mode === 'custom' && startReply(game, origin.code)
  return (
    <a key={href} class="button plain" href={href} onClick={onClick}>
      {label}
      <Icon path="M5 12h14m-6-6 6 6-6 6" />
    </a>
  )
}

function stepAfter(round: Round, dailies: Dailies, yesterdays: NextLink | undefined): NextLink {
  const { game, origin } = round
  const says = text.result.next
  const variant = listedVariant(round)
  if (origin.mode === 'custom') return { label: says.makeOneBack, href: makerHref(game) }
  if (origin.mode === 'practice') return { label: says.another, href: practiceHref(variantOf(round)) }
  if (origin.mode === 'archive') return { label: says.anotherDay, href: archiveHref(variant) }
  const putOff = kept(waitingFor(variantOf(round), origin.day))
  if (putOff) return { label: says.friendsPuzzle, href: putOff }
  if (yesterdays) return yesterdays
  const isLeft = (other: Variant): boolean => !isFinished(dailies.get(other))
  // A Reverse win leads a level up, and giving up leads to one below, which can still keep the streak.
  const levels = isLeft(variant) ? [] : levelsOf(variant)
  const at = levels.indexOf(variant)
  const level =
    statusOf(round) === 'won' ? levels.slice(at + 1).find(isLeft) : levels.slice(0, at).findLast(isLeft)
  if (level) return { label: says.level(level), href: dailyHref(level) }
  const untouched = FAMILIES.map(variantsIn).find(
    (variants) => variants.length > 0 && variants.every(isLeft),
  )?.[0]
  const next = isLeft(variant) ? variant : untouched && traitsOf(untouched).level ? lastLevel() : untouched
  if (next) return { label: says.daily(next, next === variant), href: dailyHref(next) }
  return [...dailies.keys()].some(isLeft)
    ? { label: says.more, href: pageHref('today') }
    : { label: says.practice, href: practiceHref(variantOf(round)) }
}
