import type { VNode } from 'preact'
import { useId } from 'preact/hooks'
import { keptField } from '../../platform/kept.ts'
import { buildVersion } from '../../platform/version.ts'
import type { Report } from '../../play/Report.tsx'
import { fullLink } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { readContact } from './contact.ts'
import { reportText } from './report-text.ts'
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
  const body = reportText(report, remark, {
    version: buildVersion,
    address: fullLink(''),
  })
  return (
    <div class="report-form">
      <div class="field">
        <label for={id}>{report.kind === 'contact' ? text.report.message : text.report.remark}</label>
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
        <figcaption>{text.report.preview}</figcaption>
        <pre data-report="">{body}</pre>
      </figure>
      <div class="report-send stack">
        <SendReport
          contact={readContact(import.meta.env.FIVEFOLD_CONTACT)}
          subject={text.report.subjects[report.kind]}
          body={body}
        />
      </div>
    </div>
  )
}
