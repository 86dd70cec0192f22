import type { Round } from '../core/round.ts'
import type { Refusal } from '../core/rules.ts'
import type { Row } from '../core/score.ts'
import { traitsOf, variantOf } from '../core/variant.ts'
import { ClueReason } from '../ui/ClueText.tsx'
import { RULE_NAMES, refusalText } from '../ui/wording.ts'
import type { Remark } from './Note.tsx'
import { type Report, ReportButton } from './Report.tsx'

/** Why a guess was not taken. */
export function refusalRemark(refusal: Refusal, round: Round): Remark {
  const rule = 'letter' in refusal ? `${RULE_NAMES[round.rule]} rule: ` : ''
  return {
    role: 'alert',
    content: rule + refusalText(refusal, traitsOf(variantOf(round)).length),
    action: refusal.kind === 'not-accepted' && (
      <ReportButton report={{ kind: 'missing-word', word: refusal.word }} isPlain>
        Report it
      </ReportButton>
    ),
  }
}

/** Why a tile has its clue. */
export function reasonRemark(row: Row, position: number, report: Report): Remark {
  return {
    role: 'status',
    content: <ClueReason row={row} position={position} />,
    action: <ReportButton report={report} label="Report a scoring error" />,
  }
}
