import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { LazyReportDialog } from './LazyReportDialog.ts'
import type { Report } from './report.ts'

interface Props {
  readonly report: Report
  readonly isPlain?: boolean
  /** The button's name, where it shows only an icon. */
  readonly label?: string
  readonly children: ComponentChildren
}

/** A button with its own dialog. The dialog is its sibling, so do not put it inside a `p` or a live region. */
export function ReportButton({ report, isPlain, label, children }: Props): VNode {
  const [isOpen, setIsOpen] = useState(false)
  return (
    <>
      <button
        type="button"
        class={isPlain ? 'button plain' : 'button'}
        aria-label={label}
        aria-haspopup="dialog"
        onClick={() => setIsOpen(true)}
      >
        {children}
      </button>
      {isOpen && <LazyReportDialog report={report} onClose={() => setIsOpen(false)} />}
    </>
  )
}
