import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { localToday, today, useClock } from '../platform/clock.ts'
import { keep, kept } from '../platform/kept.ts'
import { changeSettings, settings } from '../platform/settings.ts'
import { text } from '../text/text.ts'
import { SlimOffer } from '../ui/SlimOffer.tsx'

/** The evening on which the offer was made, or "answered". */
const OFFERED = 'midnight-offered'

/** Offers the player's own midnight, on the first evening that the app is a day ahead of them. */
export function MidnightOffer({ otherwise }: { otherwise?: VNode }): VNode | undefined {
  const [local, day] = [useClock(localToday), useClock(today)]
  const isOffered = local < day && !settings.value.ownMidnight && ['', String(local)].includes(kept(OFFERED))
  useEffect(() => {
    if (isOffered) keep(OFFERED, String(local))
  }, [isOffered])
  if (!isOffered) return otherwise
  const answer = (ownMidnight: boolean): void => {
    keep(OFFERED, 'answered')
    changeSettings({ ownMidnight })
  }
  return (
    <SlimOffer
      text={text.today.midnight.offer(local)}
      action={text.today.midnight.accept}
      onAccept={() => answer(true)}
      onDecline={() => answer(false)}
    />
  )
}
