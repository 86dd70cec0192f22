import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { today } from '../../platform/clock.ts'
import { keep, kept } from '../../platform/kept.ts'
import { SlimOffer } from '../../ui/SlimOffer.tsx'
import { useInstall } from './use-install.tsx'

const DAYS_OF_PEACE = 30

/** Offered when a round is over, and not again for a month once declined. */
export function InstallOffer(): VNode | null {
  const { install, dialog } = useInstall()
  const [declinedOn, setDeclinedOn] = useState(() => Number(kept('install-declined')))
  if (!install || today() < declinedOn + DAYS_OF_PEACE) return null
  const decline = (): void => {
    keep('install-declined', String(today()))
    setDeclinedOn(today())
  }
  return (
    <>
      <SlimOffer
        text="Keep it on your home screen."
        action="Install"
        onAccept={install}
        onDecline={decline}
      />
      {dialog}
    </>
  )
}
