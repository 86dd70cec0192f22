import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { copyText, type Handover } from '../../platform/share.ts'
import { ShareButtons } from '../../play/ShareButtons.tsx'
import { type Contact, mailLink } from './contact.ts'

interface Props {
  readonly contact: Contact
  readonly subject: string
  readonly text: string
}

/** Says where a report goes, and takes it there. The app itself sends nothing. */
export function SendReport({ contact, subject, text }: Props): VNode {
  const [copy, setCopy] = useState<{ text: string; outcome: Handover }>()
  if (contact.kind === 'none') {
    return (
      <>
        <p class="small">
          This copy of Fivefold has no contact address. Share or copy the report, and send it to whoever gave
          you the game.
        </p>
        <ShareButtons text={text} />
      </>
    )
  }

  const { href, label, advice, needsPaste } = wayTo(contact, subject, text)
  const copyReport = async (): Promise<void> => setCopy({ text, outcome: await copyText(text) })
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
          Copy
        </button>
      </div>
      <p class="small" role="status">
        {copy?.text === text &&
          (copy.outcome === 'copied'
            ? 'Copied. Paste it into your message.'
            : 'This browser does not let Fivefold copy. Select the report above, and copy it.')}
      </p>
    </>
  )
}

function wayTo(
  contact: Exclude<Contact, { kind: 'none' }>,
  subject: string,
  text: string,
): { href: string; label: string; advice: string; needsPaste: boolean } {
  if (contact.kind === 'web') {
    const advice = `Reports go to a page at ${contact.host}. Paste yours there. You will need to be online.`
    return { href: contact.url, label: 'Copy and open the page', advice, needsPaste: true }
  }
  const { href, hasBody } = mailLink(contact.address, subject, text)
  return {
    href,
    label: hasBody ? 'Write the email' : 'Copy and write the email',
    advice: `It goes to ${contact.address}, from your own mail app.${hasBody ? '' : ' It is long, so paste it in.'}`,
    needsPaste: !hasBody,
  }
}
