import type { Round } from '../core/round.ts'
import type { Refusal } from '../core/rules.ts'
import type { Row } from '../core/score.ts'
import { traitsOf, variantOf } from '../core/variant.ts'
import { text } from '../text/text.ts'
import { ClueReason } from '../ui/ClueText.tsx'
import type { Remark } from './Note.tsx'
import { type Report, ReportButton } from './Report.tsx'

/** Why a guess was not taken. */
export function refusalRemark(refusal: Refusal, round: Round): Remark {
  return {
    role: 'alert',
    content: text.play.note.refusal(refusal, traitsOf(variantOf(round)).length, round.rule),
    action: refusal.kind === 'not-accepted' && (
      <ReportButton report={{ kind: 'missing-word', word: refusal.word }} isPlain>
        {text.play.note.reportWord}
      </ReportButton>
    ),
  }
}

/** Why a tile has its clue. */
export function reasonRemark(row: Row, position: number, report: Report): Remark {
  return {
    role: 'status',
    content: <ClueReason row={row} position={position} />,
    action: <ReportButton report={report} label={text.play.note.reportScoring} />,
  }
}
