import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { copyText, type Handover } from '../../platform/share.ts'
import { ShareButtons } from '../../play/ShareButtons.tsx'
import { text } from '../../text/text.ts'
import { News } from '../../ui/Live.tsx'
import { type Contact, mailLink } from './contact.ts'

interface Props {
  readonly contact: Contact
  readonly subject: string
  readonly body: string
}

/** Says where a report goes, and takes it there. The app itself sends nothing. */
export function SendReport({ contact, subject, body }: Props): VNode {
  const { send } = text.report
  const [copy, setCopy] = useState<{ body: string; outcome: Handover }>()
  if (contact.kind === 'none') {
    return (
      <>
        <p class="small">{send.noAddress}</p>
        <ShareButtons text={body} />
      </>
    )
  }

  const { href, label, advice, needsPaste } = wayTo(contact, subject, body)
  const copyReport = async (): Promise<void> => setCopy({ body, outcome: await copyText(body) })
  return (
    <>
      <p class="small">{advice}</p>
      <div class="actions">
        <a
          class="button primary"
          href={href}
          target={contact.kind === 'web' ? '_blank' : undefined}
          rel="noreferrer"
          onClick={needsPaste ? copyReport : undefined}
        >
          {label}
        </a>
        <button type="button" class="button" onClick={copyReport}>
          {send.copy}
        </button>
      </div>
      <News class="small">
        {copy?.body === body && (copy.outcome === 'copied' ? send.copied : send.notCopied)}
      </News>
    </>
  )
}

function wayTo(
  contact: Exclude<Contact, { kind: 'none' }>,
  subject: string,
  body: string,
): { href: string; label: string; advice: string; needsPaste: boolean } {
  const { send } = text.report
  if (contact.kind === 'web') {
    return { href: contact.url, label: send.openPage, advice: send.toPage(contact.host), needsPaste: true }
  }
  const { href, hasBody } = mailLink(contact.address, subject, body)
  return {
    href,
    label: hasBody ? send.write : send.copyAndWrite,
    advice: hasBody ? send.toEmail(contact.address) : `${send.toEmail(contact.address)} ${send.tooLong}`,
    needsPaste: !hasBody,
  }
}
