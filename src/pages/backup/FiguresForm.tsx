import type { VNode } from 'preact'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import { type Figures, type TypedFigures, winPercent } from '../../history/history.ts'
import { keptField } from '../../platform/kept.ts'
import { text } from '../../text/text.ts'

/** Kept, since one tap beside the dialog closes it. Undefined goes back to `start`, or to empty fields. */
export function useTypedFigures(
  name: string,
  start?: Figures,
): [TypedFigures, (typed: TypedFigures | undefined) => void] {
  const [kept, keep] = keptField(name)
  const started = start
    ? [start.played, winPercent(start), start.streak, start.bestStreak, ...start.distribution]
    : []
  const [played = '', percent = '', streak = '', bestStreak = '', ...bars] = (
    kept || started.join('\n')
  ).split('\n')
  const distribution = Array.from({ length: MAX_GUESSES }, (_, bar) => bars[bar] ?? '')
  const textOf = (typed: TypedFigures): string =>
    [typed.played, typed.winPercent, typed.streak, typed.bestStreak, ...typed.distribution].join('\n')
  return [
    { played, winPercent: percent, streak, bestStreak, distribution },
    (typed) => keep(typed ? textOf(typed) : ''),
  ]
}

/** In the order of the usual stats screen, so that a screenshot can be copied left to right. */
const HEADLINE = ['played', 'winPercent', 'streak', 'bestStreak'] as const

interface Props {
  readonly typed: TypedFigures
  readonly onChange: (typed: TypedFigures) => void
}

export function FiguresForm({ typed, onChange }: Props): VNode {
  const withBar = (changed: number, text: string): TypedFigures => ({
    ...typed,
    distribution: typed.distribution.map((count, bar) => (bar === changed ? text : count)),
  })
  return (
    <>
      <div class="backup-figures">
        {HEADLINE.map((figure) => (
          <Count
            key={figure}
            name={text.otherGame.fields[figure]}
            text={typed[figure]}
            onChange={(text) => onChange({ ...typed, [figure]: text })}
          />
        ))}
      </div>
      <fieldset class="backup-figures bars">
        <legend class="small">{text.otherGame.wins}</legend>
        {typed.distribution.map((count, bar) => (
          <Count
            key={bar}
            name={text.otherGame.winsIn(bar + 1)}
            text={count}
            onChange={(text) => onChange(withBar(bar, text))}
          />
        ))}
      </fieldset>
    </>
  )
}

function Count(props: { name: string; text: string; onChange: (text: string) => void }): VNode {
  return (
    <label>
      {props.name}
      <input
        class="input"
        inputMode="numeric"
        autocomplete="off"
        value={props.text}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  )
}
