import type { VNode } from 'preact'
import type { Report } from './report.ts'

export function ReportDialog(_: { report: Report; onClose: () => void }): VNode | null {
  return null
}
