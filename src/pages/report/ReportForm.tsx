import type { VNode } from 'preact'
import { useId } from 'preact/hooks'
import { keptField } from '../../platform/kept.ts'
import type { Report } from '../../play/Report.tsx'
import { fullLink } from '../../routing/routes.ts'
import { readContact } from './contact.ts'
import { reportSubject, reportText } from './report-text.ts'
import { SendReport } from './SendReport.tsx'
import './ReportForm.css'

interface Props {
  readonly report: Report
  /** The remark is kept under this name, so that a slip of the thumb that closes the dialog loses nothing. */
  readonly draftName: string
}

/** A remark, the report exactly as it will be sent, and the way to send it. */
export function ReportForm({ report, draftName }: Props): VNode {
  const [remark, setRemark] = keptField(`report/${draftName}`)
  const id = useId()
  const text = reportText(report, remark, {
    version: import.meta.env.FIVEFOLD_VERSION,
    address: fullLink(''),
  })
  return (
    <div class="report-form">
      <div class="field">
        <label for={id}>{report.kind === 'contact' ? 'Your message' : 'Remark (optional)'}</label>
        <textarea
          id={id}
          class="input"
          rows={2}
          dir="auto"
          value={remark}
          onInput={(event) => setRemark(event.currentTarget.value)}
        />
      </div>
      <figure class="report">
        <figcaption>All that the report holds</figcaption>
        <pre data-report="">{text}</pre>
      </figure>
      <div class="report-send stack">
        <SendReport
          contact={readContact(import.meta.env.FIVEFOLD_CONTACT)}
          subject={reportSubject(report)}
          text={text}
        />
      </div>
    </div>
  )
}
