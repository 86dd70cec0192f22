import type { ComponentChildren, VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { StorageFault } from '../../history/history.ts'
import { isInstalled } from '../../platform/device.ts'
import { keep, kept } from '../../platform/kept.ts'
import { history } from '../../play/history.ts'
import { text } from '../../text/text.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { CloseButton } from '../../ui/Icon.tsx'
import { Alert, News } from '../../ui/Live.tsx'
import { ExportButtons } from './ExportButtons.tsx'
import { useImport } from './use-import.tsx'
import './backup.css'

/** The slim line under the header: what is not saved and why, else an installed app's first question. */
export function HistoryNotice(): VNode {
  const fault = history.fault.value
  const [isRecordExcused, setRecordExcused] = useState(false)
  // An unread record needs saying once. That play is not being saved stays until it is.
  const isRecord = fault?.kind === 'unread-record'
  if (!fault || (isRecord && isRecordExcused)) return <PasteOffer />
  return <FaultLine fault={fault} onDismiss={isRecord ? () => setRecordExcused(true) : undefined} />
}

type Dismiss = (() => void) | undefined

function Line({ children, onDismiss }: { children: ComponentChildren; onDismiss: Dismiss }): VNode {
  return (
    <section class="backup-notice" aria-label={text.backup.notice.name}>
      {children}
      {onDismiss && <CloseButton name={text.backup.notice.dismiss} onClick={onDismiss} />}
    </section>
  )
}

function FaultLine({ fault, onDismiss }: { fault: StorageFault; onDismiss: Dismiss }): VNode {
  const says = text.backup.notice
  const [isExplained, setExplained] = useState(false)
  return (
    <Line onDismiss={onDismiss}>
      <Alert>{says.fault(fault)}</Alert>
      <button type="button" class="button plain" onClick={() => setExplained(true)}>
        {says.details}
      </button>
      {isExplained && (
        <Dialog title={text.backup.title} onClose={() => setExplained(false)}>
          <b>{says.fault(fault)}</b>
          <p>{says.remedy(fault)}</p>
          <ExportButtons name={text.backup.save} isPrimary />
        </Dialog>
      )}
    </Line>
  )
}

/** On iOS an installed app shares no storage with Safari, so it starts empty. */
function PasteOffer(): VNode | null {
  const [isOffered, setOffered] = useState(false)
  const { dialog, said, fromClipboard } = useImport()
  useEffect(() => {
    if (isInstalled() && !kept('paste-offered')) history.isEmpty().then(setOffered)
  }, [])
  const dismiss = (): void => {
    keep('paste-offered', 'dismissed')
    setOffered(false)
  }
  if (!isOffered) return null
  return (
    <Line onDismiss={dismiss}>
      <News>{said?.text ?? text.backup.notice.playedBefore}</News>
      {!said && (
        <button type="button" class="button plain" onClick={fromClipboard}>
          {text.backup.notice.paste}
        </button>
      )}
      {dialog}
    </Line>
  )
}
