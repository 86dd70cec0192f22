import type { GuessRound } from '../../core/guess-round.ts'
import type { Row } from '../../core/score.ts'
import type { Report } from '../../pages/report/report.ts'
import type { Remark } from '../../play/Note.tsx'
import { ClueReason } from '../../ui/ClueText.tsx'
import { FlagIcon } from '../../ui/Icon.tsx'
import { RULE_NAMES, refusalText } from '../../ui/wording.ts'
import type { Topic } from './use-guess.ts'

export function remarkOn(
  topic: Topic,
  round: GuessRound,
  rows: readonly Row[],
  onReport: (report: Report) => void,
): Remark | undefined {
  if (topic.kind === 'refusal') {
    const { refusal } = topic
    return {
      role: 'alert',
      content: ('letter' in refusal ? `${RULE_NAMES[round.rule]} rule: ` : '') + refusalText(refusal),
      action: refusal.kind === 'not-accepted' && (
        <button
          type="button"
          class="button plain"
          onClick={() => onReport({ kind: 'missing-word', word: refusal.word })}
        >
          Report it
        </button>
      ),
    }
  }
  const row = rows[topic.row]
  return (
    row && {
      role: 'status',
      content: <ClueReason row={row} position={topic.position} />,
      action: (
        <button
          type="button"
          class="button plain"
          aria-label="Report a scoring error"
          onClick={() => onReport({ kind: 'scoring', round, row: topic.row })}
        >
          <FlagIcon />
        </button>
      ),
    }
  )
}
