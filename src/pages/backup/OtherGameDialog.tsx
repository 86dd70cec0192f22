import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import { dayAt } from '../../core/days.ts'
import type { Round } from '../../core/round.ts'
import {
  type Baseline,
  baselineFrom,
  countStreak,
  entryTime,
  type Figures,
  type FoundFigures,
  inPlaceOf,
  isWinOn,
  readOtherGame,
  readTypedFigures,
  winPercent,
} from '../../history/history.ts'
import { history, useHistory } from '../../play/history.ts'
import { pageHref } from '../../routing/routes.ts'
import { Choice } from '../../ui/Choice.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { longDate } from '../../ui/dates.ts'
import { counted, figure } from '../../ui/wording.ts'
import { Feedback, type Said } from './Feedback.tsx'
import { FiguresForm, useTypedFigures } from './FiguresForm.tsx'
import { openingFaultText, unchangedText } from './fault-wording.ts'
import { Options } from './Options.tsx'
import './backup.css'

interface Props {
  /** Figures that a picked file or a pasted text turned out to hold. */
  readonly found?: FoundFigures | undefined
  readonly onDone: (text: string) => void
  readonly onClose: () => void
}

const WAYS = { typed: 'Type the figures', json: 'Paste JSON' }

const figuresText = ({ played, won, streak, bestStreak }: Figures): string =>
  `${counted(played, 'game')}, ${figure(won)} won, streak ${streak}, best streak ${bestStreak}`

const entryDate = (baseline: Baseline): string => longDate(dayAt(entryTime(baseline, Date.now())))

export function OtherGameDialog({ found, onDone, onClose }: Props): VNode {
  const [task, setTask] = useState<'bring' | 'correct' | 'remove'>('bring')
  const [said, say] = useState<Said>()
  const earlier = useHistory(() => history.baseline(), [])?.baseline
  const dailies = useHistory(() => history.list('guess', 'daily'), [])?.rounds ?? []

  const save = async (baseline: Baseline | undefined, text: string): Promise<boolean> => {
    const change = await history.saveBaseline(baseline)
    if (change.kind === 'failed') say({ text: unchangedText(change.cause), isError: true })
    else onDone(text)
    return change.kind === 'done'
  }

  if (earlier && task === 'remove') {
    return (
      <Dialog key={task} title="Remove the imported stats?" onClose={onClose}>
        <p>They are {figuresText(earlier)}. The rounds that you played here stay.</p>
        <StreakWarning dailies={dailies} earlier={earlier} later={undefined} />
        <Feedback said={said} />
        <div class="actions">
          <button type="button" class="button" onClick={() => setTask('bring')}>
            Keep them
          </button>
          <button
            type="button"
            class="button primary"
            data-final
            onClick={() => save(undefined, 'The imported stats were removed.')}
          >
            Remove
          </button>
        </div>
      </Dialog>
    )
  }
  const corrected = task === 'correct' ? earlier : undefined
  return (
    <Dialog key={task} title={corrected ? 'Correct your stats' : 'Bring your stats'} onClose={onClose}>
      {earlier && !found && !corrected && (
        <div class="stack">
          <p class="small">
            On {entryDate(earlier)} you brought {figuresText(earlier)}.
          </p>
          <div class="actions">
            <button type="button" class="button" onClick={() => setTask('correct')}>
              Correct those
            </button>
            <button type="button" class="button" onClick={() => setTask('remove')}>
              Remove those
            </button>
          </div>
        </div>
      )}
      {corrected ? (
        <p class="quiet small">Give them as they stood on {entryDate(corrected)}. They keep that date.</p>
      ) : (
        <p class="quiet small">
          Stats from another word game are added to Guess's Daily, and their streak carries on from today.
          Played Fivefold on another device?{' '}
          <a href={pageHref('settings')} onClick={onClose}>
            Import its backup
          </a>{' '}
          instead: with its totals typed here, rounds would count twice.
        </p>
      )}
      <FiguresEntry {...{ found, earlier, corrected, dailies, said, say, save }} />
    </Dialog>
  )
}

interface EntryProps {
  readonly found: FoundFigures | undefined
  readonly earlier: Baseline | undefined
  /** The same as `earlier`, if it is being corrected and not replaced. */
  readonly corrected: Baseline | undefined
  readonly dailies: readonly Round[]
  readonly said: Said | undefined
  readonly say: (said: Said | undefined) => void
  readonly save: (baseline: Baseline, text: string) => Promise<boolean>
}

function FiguresEntry({ found, earlier, corrected, dailies, said, say, save }: EntryProps): VNode {
  const [way, setWay] = useState<keyof typeof WAYS>('typed')
  const [typed, setTyped] = useTypedFigures(`other-game/${corrected?.enteredAt ?? 'typed'}`, corrected)
  const [json, setJson] = useState('')
  const [streakChoice, chooseStreak] = useState<number>()
  const [isDayIncluded, setDayIncluded] = useState(corrected?.includesEntryDay ?? false)
  const field = useId()
  const now = Date.now()

  const reading = found ?? (way === 'typed' ? readTypedFigures(typed) : readOtherGame(json))
  const offered =
    reading.kind === 'figures' && reading.figures.played > 0
      ? [reading.figures, reading.alternative ?? []].flat()
      : []
  const figures = offered.length > 1 ? offered[streakChoice ?? -1] : offered[0]
  const entryDay = dayAt(corrected ? entryTime(corrected, now) : now)
  const isDayWon = dailies.some((round) => isWinOn(entryDay, round))
  const includesEntryDay = isDayWon && isDayIncluded
  const entered =
    figures &&
    (corrected
      ? { ...corrected, ...figures, won: correctedWins(corrected, figures), includesEntryDay }
      : baselineFrom(figures, now, includesEntryDay))
  const day = corrected ? 'that day' : 'today'

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault()
    const missing = offered.length > 1 ? 'Choose a streak.' : 'Give the number of games played.'
    if (!entered)
      return say({ text: reading.kind === 'figures' ? missing : openingFaultText(reading), isError: true })
    const text = `${corrected ? 'Corrected to' : 'Imported'} ${figuresText(entered)}.`
    if (await save(earlier ? inPlaceOf(earlier, entered, now) : entered, text)) setTyped(undefined)
  }

  return (
    <form class="stack" onSubmit={submit} onInput={() => say(undefined)}>
      {!found && !corrected && (
        <Choice legend="How" isLegendUnseen options={WAYS} value={way} onChange={setWay} />
      )}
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
      {offered.length > 1 && (
        <Options
          legend="They hold two streaks. Which does that game show?"
          options={offered.map(({ streak, bestStreak }) => ({
            name: `Streak ${streak}, best ${bestStreak}`,
          }))}
          chosen={streakChoice}
          onChoose={chooseStreak}
        />
      )}
      {isDayWon && offered.length > 0 && (
        <Options
          legend={`You won here ${day} too. Do these figures include ${day}?`}
          options={[{ name: 'No, add this win' }, { name: `Yes, count ${day} once` }]}
          chosen={Number(isDayIncluded)}
          onChoose={(index) => setDayIncluded(index === 1)}
        />
      )}
      {entered && <p class="small">This adds {figuresText(entered)}.</p>}
      {earlier && !corrected && entered && (
        <p class="quiet small">
          They replace the {counted(earlier.played, 'game')} imported on {entryDate(earlier)}.
        </p>
      )}
      {earlier && entered && <StreakWarning dailies={dailies} earlier={earlier} later={entered} />}
      <Feedback said={said} />
      <button type="submit" class="button primary">
        {corrected ? 'Save' : 'Import'}
      </button>
    </form>
  )
}

/** The form has only a rounded percentage, which must not disturb an exact count that it still agrees with. */
function correctedWins(before: Figures, after: Figures): number {
  const isSame = (part: (figures: Figures) => unknown): boolean =>
    String(part(before)) === String(part(after))
  return isSame((figures) => [figures.played, winPercent(figures), figures.distribution]) &&
    before.won >= after.bestStreak
    ? before.won
    : after.won
}

/** New figures count from today, so even the same ones again can cost the days that were won since. */
function StreakWarning(props: {
  dailies: readonly Round[]
  earlier: Baseline
  later: Baseline | undefined
}): VNode | null {
  const before = countStreak(props.dailies, props.earlier, Date.now()).current
  const after = countStreak(props.dailies, props.later, Date.now()).current
  return after < before ? (
    <p class="small error" role="status">
      Your streak would go from {figure(before)} to {figure(after)}.
    </p>
  ) : null
}
