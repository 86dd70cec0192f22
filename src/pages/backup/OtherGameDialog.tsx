import type { VNode } from 'preact'
import { useEffect, useId, useState } from 'preact/hooks'
import { dayAt } from '../../core/days.ts'
import { type Baseline, baselineFrom, type Figures } from '../../history/baseline.ts'
import { saveBaseline } from '../../history/changes.ts'
import { loadBaseline } from '../../history/lists.ts'
import { type FiguresReading, readOtherGame, readTypedFigures } from '../../history/other-games.ts'
import { countStreak } from '../../history/stats.ts'
import { history, useHistory } from '../../play/history.ts'
import { Choice } from '../../ui/Choice.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { longDate } from '../../ui/dates.ts'
import { counted, figure } from '../../ui/wording.ts'
import { Feedback, type Said } from './Feedback.tsx'
import { FiguresForm, useTypedFigures } from './FiguresForm.tsx'
import { openingFaultText, unchangedText } from './fault-wording.ts'
import './backup.css'

interface Props {
  /** Figures that a picked file or a pasted text turned out to hold. */
  readonly found?: Figures | undefined
  readonly onDone: (text: string) => void
  readonly onClose: () => void
}

const WAYS = { typed: 'Type the figures', json: 'Paste JSON' }

const figuresText = ({ played, won, streak, bestStreak }: Figures): string =>
  `${counted(played, 'game')}, ${figure(won)} won, streak ${streak}, best streak ${bestStreak}`

export function OtherGameDialog({ found, onDone, onClose }: Props): VNode {
  const [way, setWay] = useState<keyof typeof WAYS>('typed')
  const [typed, setTyped] = useTypedFigures()
  const [json, setJson] = useState('')
  const [earlier, setEarlier] = useState<Baseline>()
  const [isRemoving, setRemoving] = useState(false)
  const [said, say] = useState<Said>()
  const field = useId()
  useEffect(() => void loadBaseline(history).then(({ baseline }) => setEarlier(baseline)), [])

  const entered = (): FiguresReading => (way === 'typed' ? readTypedFigures(typed) : readOtherGame(json))
  const reading: FiguresReading = found ? { kind: 'figures', figures: found } : entered()
  const figures = reading.kind === 'figures' && reading.figures.played > 0 ? reading.figures : undefined

  const save = async (saved: Figures | undefined, text: string): Promise<void> => {
    const change = await saveBaseline(history, saved && baselineFrom(saved, Date.now()))
    if (change.kind === 'failed') return say({ text: unchangedText(change.cause), isError: true })
    setTyped(undefined)
    onDone(text)
  }
  const submit = (event: Event): void => {
    event.preventDefault()
    const fault = reading.kind === 'figures' ? 'Give the number of games played.' : openingFaultText(reading)
    if (figures) save(figures, `Imported ${figuresText(figures)}.`)
    else say({ text: fault, isError: true })
  }

  if (earlier && isRemoving) {
    return (
      <Dialog key="removal" title="Remove the imported stats?" onClose={onClose}>
        <p>They are {figuresText(earlier)}. The rounds that you played here stay.</p>
        <StreakWarning earlier={earlier} figures={undefined} />
        <Feedback said={said} />
        <div class="actions">
          <button type="button" class="button" onClick={() => setRemoving(false)}>
            Keep them
          </button>
          <button
            type="button"
            class="button primary"
            onClick={() => save(undefined, 'The imported stats were removed.')}
          >
            Remove
          </button>
        </div>
      </Dialog>
    )
  }
  return (
    <Dialog title="Bring your stats" onClose={onClose}>
      <form class="stack" onSubmit={submit} onInput={() => say(undefined)}>
        <p class="quiet small">
          Stats from another word game are added to Guess's Daily, and their streak carries on from today.
        </p>
        {!found && <Choice legend="How" isLegendUnseen options={WAYS} value={way} onChange={setWay} />}
        {!found && way === 'typed' && <FiguresForm typed={typed} onChange={setTyped} />}
        {!found && way === 'json' && (
          <div class="field">
            <label for={field}>The other game's stats, as JSON</label>
            <textarea
              id={field}
              class="input backup-code"
              rows={4}
              placeholder={'{"currentStreak": …}'}
              spellcheck={false}
              value={json}
              onInput={(event) => setJson(event.currentTarget.value)}
            />
          </div>
        )}
        {figures && <p class="small">This adds {figuresText(figures)}.</p>}
        {earlier && (
          <p class="quiet small">
            They replace the {counted(earlier.played, 'game')} imported on{' '}
            {longDate(dayAt(earlier.enteredAt))}.
          </p>
        )}
        {earlier && figures && <StreakWarning earlier={earlier} figures={figures} />}
        <Feedback said={said} />
        <div class="actions">
          {earlier && !found && (
            <button type="button" class="button" onClick={() => setRemoving(true)}>
              Remove those
            </button>
          )}
          <button type="submit" class="button primary">
            Import
          </button>
        </div>
      </form>
    </Dialog>
  )
}

interface WarningProps {
  readonly earlier: Baseline
  /** What takes its place, if anything. */
  readonly figures: Figures | undefined
}

/** New figures count from today, so even the same ones again can cost the days that were won since. */
function StreakWarning({ earlier, figures }: WarningProps): VNode | null {
  const dailies = useHistory(() => history.list('guess', 'daily'), [])
  if (!dailies || dailies.failed) return null
  const now = Date.now()
  const before = countStreak(dailies.rounds, earlier, now).current
  const after = countStreak(dailies.rounds, figures && baselineFrom(figures, now), now).current
  return after < before ? (
    <p class="small error" role="status">
      Your streak would go from {figure(before)} to {figure(after)}.
    </p>
  ) : null
}
