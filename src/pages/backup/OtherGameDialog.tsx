import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import { type Day, dayAt } from '../../core/days.ts'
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
import { text } from '../../text/text.ts'
import { ChoiceBar } from '../../ui/ChoiceBar.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { News } from '../../ui/Live.tsx'
import { Feedback, type Said } from './Feedback.tsx'
import { FiguresForm, useTypedFigures } from './FiguresForm.tsx'
import { Options } from './Options.tsx'
import './backup.css'

interface Props {
  /** Figures that a picked file or a pasted text turned out to hold. */
  readonly found?: FoundFigures | undefined
  readonly onDone: (text: string) => void
  readonly onClose: () => void
}

const entryDayOf = (baseline: Baseline): Day => dayAt(entryTime(baseline, Date.now()))

export function OtherGameDialog({ found, onDone, onClose }: Props): VNode {
  const says = text.otherGame
  const [task, setTask] = useState<'bring' | 'correct' | 'remove'>('bring')
  const [said, say] = useState<Said>()
  const earlier = useHistory(() => history.baseline(), [])?.baseline
  const dailies = useHistory(() => history.list('guess', 'daily'), [])?.rounds ?? []

  const save = async (baseline: Baseline | undefined, outcome: string): Promise<boolean> => {
    const change = await history.saveBaseline(baseline)
    if (change.kind === 'failed') say({ text: text.backup.nothingChanged(change.cause), isError: true })
    else onDone(outcome)
    return change.kind === 'done'
  }

  if (earlier && task === 'remove') {
    return (
      <Dialog key={task} title={says.remove.title} onClose={onClose}>
        <p>{says.remove.about(earlier)}</p>
        <StreakWarning dailies={dailies} earlier={earlier} later={undefined} />
        <Feedback said={said} />
        <div class="actions">
          <button type="button" class="button" onClick={() => setTask('bring')}>
            {says.remove.cancel}
          </button>
          <button
            type="button"
            class="button primary"
            data-final
            onClick={() => save(undefined, says.remove.done)}
          >
            {says.remove.confirm}
          </button>
        </div>
      </Dialog>
    )
  }
  const corrected = task === 'correct' ? earlier : undefined
  return (
    <Dialog key={task} title={corrected ? says.correct.title : says.title} onClose={onClose}>
      {earlier && !found && !corrected && (
        <div class="stack">
          <p class="small">{says.brought(earlier, entryDayOf(earlier))}</p>
          <div class="actions">
            <button type="button" class="button" onClick={() => setTask('correct')}>
              {says.correct.action}
            </button>
            <button type="button" class="button" onClick={() => setTask('remove')}>
              {says.remove.action}
            </button>
          </div>
        </div>
      )}
      {corrected ? (
        <p class="quiet small">{says.correct.about(entryDayOf(corrected))}</p>
      ) : (
        <p class="quiet small">{says.about(pageHref('settings'), onClose)}</p>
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
  const says = text.otherGame
  const [way, setWay] = useState<keyof typeof says.ways>('typed')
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
  const includesDay = corrected ? says.includesThatDay : says.includesToday

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault()
    const missing = offered.length > 1 ? says.noStreakChosen : says.noGames
    if (!entered)
      return say({ text: reading.kind === 'figures' ? missing : says.fault(reading), isError: true })
    const outcome = corrected ? says.correct.done(entered) : says.imported(entered)
    if (await save(earlier ? inPlaceOf(earlier, entered, now) : entered, outcome)) setTyped(undefined)
  }

  return (
    <form class="stack" onSubmit={submit} onInput={() => say(undefined)}>
      {!found && !corrected && (
        <ChoiceBar legend={says.how} isLegendUnseen options={says.ways} value={way} onChange={setWay} />
      )}
      {!found && way === 'typed' && <FiguresForm typed={typed} onChange={setTyped} />}
      {!found && way === 'json' && (
        <div class="field">
          <label for={field}>{says.json}</label>
          <textarea
            id={field}
            class="input backup-code"
            rows={4}
            placeholder={says.jsonPlaceholder}
            spellcheck={false}
            value={json}
            onInput={(event) => setJson(event.currentTarget.value)}
          />
        </div>
      )}
      {offered.length > 1 && (
        <Options
          legend={says.whichStreak}
          options={offered.map((option) => ({ name: says.streakOption(option) }))}
          chosen={streakChoice}
          onChoose={chooseStreak}
        />
      )}
      {isDayWon && offered.length > 0 && (
        <Options
          legend={includesDay.question}
          options={[{ name: includesDay.no }, { name: includesDay.yes }]}
          chosen={Number(isDayIncluded)}
          onChoose={(index) => setDayIncluded(index === 1)}
        />
      )}
      {entered && <p class="small">{says.adds(entered)}</p>}
      {earlier && !corrected && entered && (
        <p class="quiet small">{says.replaces(earlier.played, entryDayOf(earlier))}</p>
      )}
      {earlier && entered && <StreakWarning dailies={dailies} earlier={earlier} later={entered} />}
      <Feedback said={said} />
      <button type="submit" class="button primary">
        {corrected ? says.correct.confirm : says.confirm}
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
  return after < before ? <News class="small error">{text.otherGame.streakFalls(before, after)}</News> : null
}
