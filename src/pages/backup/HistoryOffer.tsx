import type { ComponentChildren, VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { dayAt, isOpen } from '../../core/days.ts'
import type { Round } from '../../core/round.ts'
import { variantOf } from '../../core/variant.ts'
import { isMilestone, keyOfRound, lastPlayedAt, takesBaseline, wonWhileOpen } from '../../history/history.ts'
import { keep, kept } from '../../platform/kept.ts'
import { history } from '../../play/history.ts'
import { text } from '../../text/text.ts'
import { News } from '../../ui/Live.tsx'
import { SlimOffer } from '../../ui/SlimOffer.tsx'
import { downloadBackup, exportedText } from './export.ts'
import { askForPersistenceIfDue, lastBackup } from './notes.ts'
import { OtherGameDialog } from './OtherGameDialog.tsx'
import './backup.css'

type Offer =
  | { kind: 'none' | 'stats' | 'declined' }
  | { kind: 'backup'; streak: number }
  | { kind: 'taken'; text: string }

async function offerAfter(round: Round): Promise<Offer> {
  const now = Date.now()
  const { origin } = round
  const variant = variantOf(round)
  const isFreshWin = origin.mode === 'daily' && isOpen(origin.day, now) && wonWhileOpen(round)
  if (isFreshWin && (lastBackup()?.at ?? 0) < lastPlayedAt(round)) {
    const streak = (await history.streak(variant))?.current ?? 0
    // Winning yesterday's after today's adds two at once.
    const hasJustPassed = origin.day < dayAt(now) && isMilestone(streak - 1)
    if (isMilestone(streak) || hasJustPassed) return { kind: 'backup', streak }
  }
  // The offer belongs to the first Guess round to end, and to no other.
  const key = keyOfRound(round)
  if (!takesBaseline(variant, 'daily') || ![key, ''].includes(kept('stats-offered'))) return { kind: 'none' }
  const { baseline, failed } = await history.baseline()
  return { kind: !baseline && !failed && keep('stats-offered', key) ? 'stats' : 'none' }
}

interface Props {
  /** A finished round. */
  readonly round: Round
  readonly otherwise?: ComponentChildren
}

/** One line for the end of a round: bringing stats after the first, a backup at a streak's milestones. */
export function HistoryOffer({ round, otherwise }: Props): VNode | null {
  const [offer, setOffer] = useState<Offer>()
  const [isAsking, setAsking] = useState(false)
  useEffect(() => {
    askForPersistenceIfDue()
    offerAfter(round).then(setOffer)
  }, [keyOfRound(round)])
  const onDone = (outcome: string): void => setOffer({ kind: 'taken', text: outcome })

  const decline = (): void => {
    if (offer?.kind === 'stats') keep('stats-offered', 'declined')
    setOffer({ kind: 'declined' })
  }

  switch (offer?.kind) {
    case 'none':
      return <>{otherwise}</>
    case 'taken':
      return <News class="backup-taken quiet">{offer.text}</News>
    case 'backup':
      return (
        <SlimOffer
          text={text.backup.offer.streakWorthKeeping(offer.streak)}
          action={text.backup.save}
          onAccept={async () => onDone(exportedText(await downloadBackup()))}
          onDecline={decline}
        />
      )
    case 'stats':
      return (
        <>
          <SlimOffer
            text={text.backup.offer.streakElsewhere}
            action={text.backup.offer.bringStats}
            onAccept={() => setAsking(true)}
            onDecline={decline}
          />
          {isAsking && <OtherGameDialog onDone={onDone} onClose={() => setAsking(false)} />}
        </>
      )
    default:
      return null
  }
}
