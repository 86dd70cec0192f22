import type { VNode } from 'preact'
import type { Round } from '../core/round.ts'
import { HistoryOffer } from '../pages/backup/HistoryOffer.tsx'
import { InstallOffer } from '../pages/install/InstallOffer.tsx'
import { MidnightOffer } from '../play/MidnightOffer.tsx'

/** At most one offer at the end of a round. */
export function RoundOffer({ round }: { round: Round }): VNode {
  return <HistoryOffer round={round} otherwise={<MidnightOffer otherwise={<InstallOffer />} />} />
}
