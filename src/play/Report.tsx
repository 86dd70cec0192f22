import { signal } from '@preact/signals'
import type { ComponentChildren, VNode } from 'preact'
import type { InLanguage } from '../core/language/language.ts'
import type { Round } from '../core/round.ts'
import type { Word } from '../core/word.ts'
import { Icon } from '../ui/Icon.tsx'

export type WordComplaint = 'missing-word' | 'unwanted-word' | 'wrong-meaning'

/** What a report is about when its dialog opens. The player can change a word's complaint there. */
export type Report =
  | ({ kind: WordComplaint; word: Word } & InLanguage)
  /** `entry` is a word that was tried in that row and refused. */
  | { kind: 'scoring'; round: Round; row: number; entry?: Word; onBoard?: number }
  /** Two words scored outside any round. */
  | { kind: 'pair'; guess: Word; answer: Word }
  | { kind: 'contact' }

/** The shell shows its dialog. */
export const openReport = signal<Report>()

interface Props {
  readonly report: Report
  readonly isPlain?: boolean
  /** With a label in place of `children`, the button is a flag. */
  readonly label?: string
  readonly children?: ComponentChildren
}

export function ReportButton({ report, isPlain, label, children }: Props): VNode {
  return (
    <button
      type="button"
      class={isPlain || label ? 'button plain' : 'button'}
      aria-label={label}
      aria-haspopup="dialog"
      onClick={() => {
        openReport.value = report
      }}
    >
      {children ?? <Icon path="M5 21V4h14l-3 5 3 5H5" />}
    </button>
  )
}
