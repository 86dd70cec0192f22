import type { VNode } from 'preact'
import { useEffect, useId, useState } from 'preact/hooks'
import { dayAt } from '../../core/days.ts'
import { forgetAllButLanguage } from '../../platform/languages.ts'
import { history } from '../../play/history.ts'
import { takeHanded } from '../../routing/handed.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import { ConfirmErasing } from '../../ui/ConfirmErasing.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { Fold } from '../../ui/Fold.tsx'
import { Live } from '../../ui/Live.tsx'
import { ExportButtons, MoveDialog, useExport } from './ExportButtons.tsx'
import { canShareBackup } from './export.ts'
import { Feedback, type Said } from './Feedback.tsx'
import { askForPersistence, lastBackup, type Persistence, persistence } from './notes.ts'
import { useImport } from './use-import.tsx'
import './backup.css'

export function BackupSettings(): VNode {
  const [isAsking, setAsking] = useState(false)
  const [erasures, setErasures] = useState(0)
  const [said, say] = useState<Said>()
  // It is true only until something is imported or played.
  useEffect(() => history.watch(() => say(undefined)), [])
  const onErased = (): void => {
    setAsking(false)
    setErasures(erasures + 1)
    say({ text: text.backup.erase.done })
  }
  return (
    <>
      {/* What these said of earlier imports and exports goes with the history. */}
      <Transfers key={erasures} />
      <div class="stack">
        <button type="button" class="button backup-danger" onClick={() => setAsking(true)}>
          {text.backup.erase.action}
        </button>
        <Feedback said={said} />
      </div>
      {isAsking && <EraseDialog onClose={() => setAsking(false)} onDone={onErased} />}
    </>
  )
}

function Transfers(): VNode {
  const exporting = useExport()
  const importing = useImport()
  const [isMoving, setMoving] = useState(false)
  const fileField = useId()
  useEffect(() => {
    const handed = takeHanded('settings')
    if (handed instanceof File) importing.fromFile(handed)
    else if (handed) importing.fromText(handed)
  }, [])
  const pickFile = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const file = field.files?.[0]
    if (file) importing.fromFile(file)
    // Otherwise, picking the same file again would fire no change.
    field.value = ''
  }
  return (
    <>
      <Card title={text.backup.title} class="backup-card">
        <p class="quiet small">{text.backup.onlyHere}</p>
        <div class="actions">
          <button type="button" class="button primary" onClick={exporting.download}>
            {text.backup.export}
          </button>
          <div class="button backup-file">
            <label for={fileField}>{text.importing.fromFile}</label>
            <input id={fileField} type="file" onChange={pickFile} />
          </div>
        </div>
        <Feedback said={exporting.said} />
        <Feedback said={importing.said} />
        <LastBackup />
        <Fold title={text.backup.more}>
          <button type="button" class="button" onClick={() => setMoving(true)}>
            {text.backup.move.action}
          </button>
          <button type="button" class="button" onClick={importing.fromCode}>
            {text.importing.fromCode}
          </button>
          <button type="button" class="button" onClick={importing.fromOtherGame}>
            {text.importing.fromOtherGame}
          </button>
          {canShareBackup() && (
            <button type="button" class="button" onClick={exporting.share}>
              {text.backup.shareBackup}
            </button>
          )}
          <Safety />
        </Fold>
      </Card>
      {importing.dialog}
      {isMoving && <MoveDialog onClose={() => setMoving(false)} />}
    </>
  )
}

function LastBackup(): VNode {
  const labels = text.backup.last
  const last = lastBackup()
  return (
    <dl class="backup-facts">
      <div>
        <dt>{labels[last?.how ?? 'none']}</dt>
        <dd>{last ? (last.at ? text.dates.long(dayAt(last.at)) : labels.unknown) : labels.never}</dd>
      </div>
    </dl>
  )
}

/** Whether the browser has promised to keep the history. */
function Safety(): VNode {
  const says = text.backup.persistence
  const [promise, setPromise] = useState<Persistence>()
  const [hasAsked, setAsked] = useState(false)
  useEffect(() => void persistence().then(setPromise), [])
  const ask = async (): Promise<void> => {
    setPromise(await askForPersistence())
    setAsked(true)
  }
  const canAsk = promise === 'not-granted' && !hasAsked
  return (
    <div>
      <Live class="quiet small">
        {promise === 'granted' ? says.granted : hasAsked ? says.refused : says.notGranted}
      </Live>
      {canAsk && (
        <button type="button" class="button plain backup-ask" onClick={ask}>
          {says.ask}
        </button>
      )}
    </div>
  )
}

function EraseDialog({ onDone, onClose }: { onDone: () => void; onClose: () => void }): VNode {
  const [said, say] = useState<Said>()
  const erase = async (): Promise<void> => {
    const change = await history.erase()
    if (change.kind === 'failed')
      return say({ text: text.backup.nothingChanged(change.cause), isError: true })
    forgetAllButLanguage()
    onDone()
  }
  return (
    <Dialog title={text.backup.erase.title} onClose={onClose}>
      <p>{text.backup.erase.warning}</p>
      <ExportButtons name={text.backup.erase.saveFirst} isPrimary />
      <Feedback said={said} />
      <ConfirmErasing action={text.backup.erase.confirm} onConfirm={erase} onCancel={onClose} />
    </Dialog>
  )
}
