import type { VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { dayAt } from '../../core/days.ts'
import {
  canonicalText,
  type ImportPlan,
  isWrongTime,
  type OpenedBackup,
  type Outcome,
  type Preview,
} from '../../history/history.ts'
import { keep } from '../../platform/kept.ts'
import { changeSettings, parseSettings, settings } from '../../platform/settings.ts'
import { history } from '../../play/history.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { longDate } from '../../ui/dates.ts'
import { Switch } from '../../ui/Switch.tsx'
import { counted, figure, listed } from '../../ui/wording.ts'
import { Feedback, type Said } from './Feedback.tsx'
import { stoppedText, unchangedText } from './fault-wording.ts'
import { importedText, previewHeading, previewLines } from './import-wording.ts'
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
  opened: { backup, damaged, isBaselineDamaged },
  onDone,
  onLateFault,
  onClose,
}: Props): VNode {
  const [plan, setPlan] = useState<Preview>()
  const [choice, choose] = useState(0)
  const chosen = plan?.outcomes[choice]
  const [said, say] = useState<Said>()
  const [isBusy, setBusy] = useState(false)
  const theirs = parseSettings({ ...settings.value, ...backup.settings })
  const differs = canonicalText(theirs) !== canonicalText(settings.value)
  const changesFigures = chosen !== undefined && chosen.source !== 'here'
  const isNew = changesFigures || (plan !== undefined && plan.writes.length > 0)
  // A backup with nothing new is an old one, and its settings are older than those here.
  const [takesSettings = isNew, setTakesSettings] = useState<boolean>()
  const leftOut = [
    damaged > 0 && counted(damaged, 'record'),
    isBaselineDamaged && 'its stats from another game',
  ].filter((part) => typeof part === 'string')
  const { exportedAt = 0 } = backup

  useEffect(() => {
    history
      .previewImport(backup)
      .then((preview) =>
        preview.kind === 'done'
          ? setPlan(preview.result)
          : say({ text: unchangedText(preview.cause), isError: true }),
      )
  }, [backup])

  const isClosed = useRef(false)
  const close = (): void => {
    isClosed.current = true
    onClose()
  }
  const fail = (text: string): void => (isClosed.current ? onLateFault : say)({ text, isError: true })

  const confirm = async (): Promise<void> => {
    setBusy(true)
    say({ text: 'Adding it…' })
    const change = await history.importBackup(backup, chosen)
    setBusy(false)
    if (change.kind === 'failed') return fail(unchangedText(change.cause))
    if (change.kind === 'stopped') return fail(stoppedText(change.cause))
    const tookSettings = differs && takesSettings
    if (tookSettings) changeSettings(theirs)
    // A player who brings a history is past a first round.
    if (backup.rounds.length > 0) keep('stats-offered', 'imported')
    askForPersistenceIfDue()
    onDone(importedText(change.result, chosen, tookSettings))
  }

  return (
    <Dialog title="Add this history?" onClose={close}>
      <p class="quiet small">
        {!isWrongTime(exportedAt, Date.now()) && `Exported on ${longDate(dayAt(exportedAt))}. `}
        No round on this device is removed or made worse.
      </p>
      {plan ? (
        <Changes plan={plan} isNew={isNew} />
      ) : (
        !said && <p class="quiet">Comparing it with this device…</p>
      )}
      {plan && chosen && (
        <Options
          legend={
            plan.outcomes.some(({ source }) => source === 'none')
              ? "If the stats typed in here were Fivefold's own totals, these rounds would count twice."
              : 'Both have stats from another game. Which should stay?'
          }
          options={plan.outcomes.map(optionOf)}
          chosen={choice}
          onChoose={choose}
        />
      )}
      {leftOut.length > 0 && <p class="small error">Left out, as damaged: {listed(leftOut)}.</p>}
      {differs && (
        <Switch
          label="Use its settings"
          detail="They differ from the ones here."
          isOn={takesSettings}
          onChange={setTakesSettings}
        />
      )}
      <Feedback said={said} />
      <div class="actions backup-confirm">
        <button type="button" class="button" disabled={isBusy} onClick={close}>
          Cancel
        </button>
        <button type="button" class="button primary" data-final disabled={isBusy || !plan} onClick={confirm}>
          Import
        </button>
      </div>
    </Dialog>
  )
}

const SOURCES: Record<Outcome['source'], string> = {
  here: 'Keep the ones here',
  backup: "Take the backup's",
  none: 'Remove the ones here',
}

function optionOf({ source, stats }: Outcome): { name: string; detail: string } {
  const { streak, bestStreak, played } = stats
  return {
    name: SOURCES[source],
    detail: `Your streak will be ${figure(streak)}, best ${figure(bestStreak)}, with ${figure(played)} played.`,
  }
}

function Changes({ plan, isNew }: { plan: ImportPlan; isNew: boolean }): VNode {
  const { added, improved, unchanged } = plan
  const baseline = added.baseline ?? improved.baseline
  const lines = previewLines(plan)
  return (
    <div class="card stack" role="status">
      <b>{isNew ? previewHeading(plan) : 'It has nothing new for this device.'}</b>
      {lines.length > 0 && (
        <dl class="backup-facts">
          {lines.map(([name, count]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure(count)}</dd>
            </div>
          ))}
        </dl>
      )}
      {baseline && (
        <p class="small">
          It brings stats from another game: {counted(baseline.played, 'game')}, streak {baseline.streak}.
        </p>
      )}
      {unchanged.rounds.length > 0 && (
        <p class="quiet small">Already here: {counted(unchanged.rounds.length, 'round')}.</p>
      )}
    </div>
  )
}
