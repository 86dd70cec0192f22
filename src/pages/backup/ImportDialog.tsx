import type { VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { dayAt } from '../../core/days.ts'
import {
  canonicalText,
  type ImportPlan,
  isWrongTime,
  type OpenedBackup,
  type Preview,
} from '../../history/history.ts'
import { keep } from '../../platform/kept.ts'
import { changeSettings, parseSettings, settings } from '../../platform/settings.ts'
import { history } from '../../play/history.ts'
import { text } from '../../text/text.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Switch } from '../../ui/Switch.tsx'
import { Feedback, type Said } from './Feedback.tsx'
import { importedText, previewHeading, previewLines } from './import-summary.ts'
import { askForPersistenceIfDue } from './notes.ts'
import { Options } from './Options.tsx'
import './backup.css'

interface Props {
  readonly opened: OpenedBackup
  readonly onDone: (text: string) => void
  /** For a fault that comes after the dialog was closed: an import that has begun goes on. */
  readonly onLateFault: (said: Said) => void
  readonly onClose: () => void
}

export function ImportDialog({
  opened: { backup, damaged, isBaselineDamaged = false },
  onDone,
  onLateFault,
  onClose,
}: Props): VNode {
  const says = text.importing.preview
  const [plan, setPlan] = useState<Preview>()
  const [choice, choose] = useState(0)
  const chosen = plan?.baselineOptions[choice]
  const [said, say] = useState<Said>()
  const [isBusy, setBusy] = useState(false)
  const theirs = parseSettings({ ...settings.value, ...backup.settings })
  const differs = canonicalText(theirs) !== canonicalText(settings.value)
  const changesFigures = chosen !== undefined && chosen.source !== 'here'
  const isNew = changesFigures || (plan !== undefined && plan.writes.length > 0)
  // A backup with nothing new is an old one, and its settings are older than those here.
  const [takesSettings = isNew, setTakesSettings] = useState<boolean>()

  const { exportedAt = 0 } = backup

  useEffect(() => {
    history
      .previewImport(backup)
      .then((preview) =>
        preview.kind === 'done'
          ? setPlan(preview.result)
          : say({ text: text.backup.nothingChanged(preview.cause), isError: true }),
      )
  }, [backup])

  const isClosed = useRef(false)
  const close = (): void => {
    isClosed.current = true
    onClose()
  }
  const fail = (why: string): void => (isClosed.current ? onLateFault : say)({ text: why, isError: true })

  const confirm = async (): Promise<void> => {
    setBusy(true)
    say({ text: says.adding })
    const change = await history.importBackup(backup, chosen)
    setBusy(false)
    if (change.kind === 'failed') return fail(text.backup.nothingChanged(change.cause))
    if (change.kind === 'stopped') return fail(text.importing.stopped(change.cause))
    const tookSettings = differs && takesSettings
    if (tookSettings) changeSettings(theirs)
    // A player who brings a history is past a first round.
    if (backup.rounds.length > 0) keep('stats-offered', 'imported')
    askForPersistenceIfDue()
    onDone(importedText(change.result, chosen, tookSettings))
  }

  return (
    <Dialog title={says.title} onClose={close}>
      <p class="quiet small">
        {!isWrongTime(exportedAt, Date.now()) && `${says.exportedOn(dayAt(exportedAt))} `}
        {says.promise}
      </p>
      {plan ? <Changes plan={plan} isNew={isNew} /> : !said && <p class="quiet">{says.comparing}</p>}
      {plan && chosen && (
        <Options
          legend={
            plan.baselineOptions.some(({ source }) => source === 'none')
              ? says.mayCountTwice
              : says.whichStats
          }
          options={plan.baselineOptions.map(({ source, stats }) => ({
            name: says.choices[source],
            detail: says.outcome(stats),
          }))}
          chosen={choice}
          onChoose={choose}
        />
      )}
      {(damaged > 0 || isBaselineDamaged) && (
        <p class="small error">{says.leftOut(damaged, isBaselineDamaged)}</p>
      )}
      {differs && (
        <Switch
          label={says.useSettings}
          detail={says.settingsDiffer}
          isOn={takesSettings}
          onChange={setTakesSettings}
        />
      )}
      <Feedback said={said} />
      <div class="actions backup-confirm">
        <button type="button" class="button" disabled={isBusy} onClick={close}>
          {text.dialog.cancel}
        </button>
        <button type="button" class="button primary" data-final disabled={isBusy || !plan} onClick={confirm}>
          {says.confirm}
        </button>
      </div>
    </Dialog>
  )
}

function Changes({ plan, isNew }: { plan: ImportPlan; isNew: boolean }): VNode {
  const { added, improved, unchanged } = plan
  const baseline = added.baseline ?? improved.baseline
  const says = text.importing.preview
  const lines = previewLines(plan)
  return (
    <div class="card stack" role="status">
      <b>{isNew ? previewHeading(plan) : says.nothingNew}</b>
      {lines.length > 0 && (
        <dl class="backup-facts">
          {lines.map(([name, count]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{text.formats.number(count)}</dd>
            </div>
          ))}
        </dl>
      )}
      {baseline && <p class="small">{says.bringsStats(baseline)}</p>}
      {unchanged.rounds.length > 0 && <p class="quiet small">{says.alreadyHere(unchanged.rounds.length)}</p>}
    </div>
  )
}
