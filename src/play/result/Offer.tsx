import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { dayAt } from '../../core/days.ts'
import type { Round } from '../../core/round.ts'
import { listedVariant, variantOf } from '../../core/variant.ts'
import { today, useClock } from '../../platform/clock.ts'
import { isInstalled, isIos } from '../../platform/device.ts'
import { kept } from '../../platform/kept.ts'
import { copyText } from '../../platform/share.ts'
import { customHref, dailyHref, dayHref, fullLink } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { type NextLink, yesterdaysStep } from '../dailies.ts'
import { useHistory } from '../history.ts'
import { draftName } from '../session.ts'
import { visit } from '../visit.ts'
import './Offer.css'

/** Leads from the round in play to a better place: a new day's puzzle, a streak at risk, the installed app. */
export function Offer({ round }: { round: Round }): VNode | null {
  const { game, origin, moves } = round
  const day = useClock(today)
  const newest = dayAt(useClock(Date.now))
  // A player who asked for this round by its address knows that it is not today's.
  const { route } = visit.value
  const isChosenDate = route.kind === 'play' && route.wanted.kind !== 'today'
  const isFreshDaily = origin.mode === 'daily' && origin.day === day && moves.length === 0
  const variant = variantOf(round)
  const yesterdays = useHistory(
    async () => (isFreshDaily ? yesterdaysStep(variant, day) : undefined),
    [isFreshDaily, day],
    (key) => isFreshDaily && key.includes('/daily/'),
  )

  if (origin.mode === 'daily' && origin.day < day && !isChosenDate)
    return <OfferLink label={text.result.offers.newPuzzle(day)} href={dailyHref(variant)} />
  if (isFreshDaily && yesterdays) return <OfferLink {...yesterdays} />
  if (isFreshDaily && day < newest && !kept(draftName(round)))
    return <OfferLink label={text.result.offers.newer(newest)} href={dayHref(listedVariant(round), newest)} />
  // It stands in the note's place, so it gives way at the first letter.
  const isInSafari =
    origin.mode === 'custom' && moves.length === 0 && isIos() && !isInstalled() && !kept(draftName(round))
  return isInSafari ? <CopyToApp link={fullLink(customHref(game, origin.code))} /> : null
}

const OfferLink = ({ label, href }: NextLink): VNode => (
  <a class="button plain offer-line" href={href}>
    {label}
  </a>
)

/** On iOS a link always opens in the browser, which shares no history with the installed app. */
function CopyToApp({ link }: { link: string }): VNode {
  const says = text.result.offers
  const [label, setLabel] = useState(says.copyToApp)
  const copy = async (): Promise<void> =>
    setLabel((await copyText(link)) === 'copied' ? says.copied : says.notCopied)
  return (
    <button type="button" class="button plain offer-line" aria-live="polite" onClick={copy}>
      {label}
    </button>
  )
}
