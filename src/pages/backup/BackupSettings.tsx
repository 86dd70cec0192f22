import type { VNode } from 'preact'
import { useEffect, useId, useState } from 'preact/hooks'
import { dayAt } from '../../core/days.ts'
import { forgetKept } from '../../platform/kept.ts'
import { history } from '../../play/history.ts'
import { ConfirmErasing } from '../../ui/ConfirmErasing.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { longDate } from '../../ui/dates.ts'
import { ExportButtons, MoveDialog } from './ExportButtons.tsx'
import { Feedback, type Said } from './Feedback.tsx'
import { unchangedText } from './fault-wording.ts'
import { askForPersistence, type Handed, lastBackup, type Persistence, persistence } from './notes.ts'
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
    say({ text: 'Everything was erased.' })
  }
  return (
    <>
      {/* What these said of earlier imports and exports goes with the history. */}
      <Transfers key={erasures} />
      <div class="stack">
        <button type="button" class="button backup-danger" onClick={() => setAsking(true)}>
          Erase everything
        </button>
        <Feedback said={said} />
      </div>
      {isAsking && <EraseDialog onClose={() => setAsking(false)} onDone={onErased} />}
    </>
  )
}

function Transfers(): VNode {
  const importing = useImport()
  const [isMoving, setMoving] = useState(false)
  const fileField = useId()
  const pickFile = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const file = field.files?.[0]
    if (file) importing.fromFile(file)
    // Or picking the same file again would not be heard.
    field.value = ''
  }
  return (
    <>
      <section class="card stack">
        <h2>Your history</h2>
        <p class="quiet small">
          It lives only on this device. A backup holds every round, kept game and group, and your settings.
        </p>
        <Safety />
        <ExportButtons name="Export backup" isPrimary />
        <button type="button" class="button" onClick={() => setMoving(true)}>
          Move to another device
        </button>
      </section>

      <section class="card stack">
        <h2>Bring a history here</h2>
        <p class="quiet small">You see what it adds first. No round here is removed or made worse.</p>
        <div class="actions">
          <div class="button backup-file">
            <label for={fileField}>Import backup</label>
            <input id={fileField} type="file" onChange={pickFile} />
          </div>
          <button type="button" class="button" onClick={importing.fromCode}>
            Paste a code
          </button>
        </div>
        <button type="button" class="button" onClick={importing.fromOtherGame}>
          Another game's stats
        </button>
        <Feedback said={importing.said} />
      </section>

      {importing.dialog}
      {isMoving && <MoveDialog onClose={() => setMoving(false)} />}
    </>
  )
}

const HANDED_NAMES: Record<Handed, string> = {
  download: 'Last download started',
  share: 'Last backup shared',
  copy: 'Last code copied',
}

function Safety(): VNode {
  const last = lastBackup()
  const [kept, setKept] = useState<Persistence>()
  const [hasAsked, setAsked] = useState(false)
  useEffect(() => void persistence().then(setKept), [])
  const ask = async (): Promise<void> => {
    setKept(await askForPersistence())
    setAsked(true)
  }
  const canAsk = kept === 'not-granted' && !hasAsked
  return (
    <>
      <dl class="backup-facts">
        <div>
          <dt>{last ? HANDED_NAMES[last.how] : 'Last backup'}</dt>
          <dd>{last ? (last.at ? longDate(dayAt(last.at)) : 'Date unknown') : 'Never'}</dd>
        </div>
      </dl>
      <div>
        <p class="quiet small" aria-live="polite">
          {kept === 'granted'
            ? 'This browser will not clear your history unless you tell it to.'
            : `${hasAsked ? 'The browser said no, so it' : 'The browser'} may clear your history when it needs room. Installing the app helps.`}
        </p>
        {canAsk && (
          <button type="button" class="button plain backup-ask" onClick={ask}>
            Ask it to keep my history
          </button>
        )}
      </div>
    </>
  )
}

function EraseDialog({ onDone, onClose }: { onDone: () => void; onClose: () => void }): VNode {
  const [said, say] = useState<Said>()
  const erase = async (): Promise<void> => {
    const change = await history.erase()
    if (change.kind === 'failed') return say({ text: unchangedText(change.cause), isError: true })
    forgetKept()
    onDone()
  }
  return (
    <Dialog title="Erase everything?" onClose={onClose}>
      <p>
        Every round, streak, group and setting on this device will be gone. Only a backup can bring them back.
      </p>
      <ExportButtons name="Save a backup first" isPrimary />
      <Feedback said={said} />
      <ConfirmErasing action="Yes, erase" onConfirm={erase} onCancel={onClose} />
    </Dialog>
  )
}
