import type { VNode } from 'preact'
import { useId, useRef, useState } from 'preact/hooks'
import { isoDate, parseIsoDate } from '../../core/days.ts'
import { dayOfPuzzle, puzzleName, puzzleOfDay } from '../../core/league/games.ts'
import { localToday, useClock } from '../../platform/clock.ts'
import { text } from '../../text/text.ts'
import { Alert, News } from '../../ui/Live.tsx'
import { UndoLine } from '../../ui/UndoLine.tsx'
import './GameForm.css'

interface Props {
  /** The Wordle's number. It starts as none: only the player knows which day a game was. */
  readonly value: number | undefined
  /** The number that a pasted share text gave. */
  readonly named?: number | undefined
  readonly onChange: (number: number | undefined) => void
}

export function WordleDay({ value, named, onChange }: Props): VNode {
  const t = text.coach.wordleDay
  const id = useId()
  const today = useClock(localToday)
  const [first, todays] = [dayOfPuzzle('wordle', 0), puzzleOfDay('wordle', today)]
  // Undefined while the date's field is closed.
  const [date, setDate] = useState<string>()
  const numberOf = (typed: string): number | undefined => {
    const day = parseIsoDate(typed)
    return day !== undefined && first <= day && day <= today ? puzzleOfDay('wordle', day) : undefined
  }
  const pills = useRef<HTMLDivElement>(null)
  const clear = (): void => {
    if (date) setDate('')
    onChange(undefined)
    pills.current?.querySelector('button')?.focus()
  }
  const others = new Set([named, date === undefined ? value : undefined])
  const offered = [
    todays,
    ...[...others].filter((other): other is number => other !== undefined && other < todays),
  ]
  return (
    <div class="stack wordle-day">
      <div ref={pills} class="pills">
        {offered.map((number) => (
          <button
            key={number}
            type="button"
            class="button"
            aria-pressed={value === number}
            onClick={() => {
              setDate(undefined)
              if (value !== number) onChange(number)
            }}
          >
            {number === todays ? t.today : text.dates.inList(dayOfPuzzle('wordle', number), today)}
          </button>
        ))}
        <button
          type="button"
          class="button"
          aria-expanded={date !== undefined}
          onClick={() => setDate(date ?? '')}
        >
          {t.anotherDay}
        </button>
      </div>
      {date !== undefined && (
        <div class="field">
          <label for={id}>{t.date}</label>
          <input
            id={id}
            type="date"
            class="input"
            min={isoDate(first)}
            max={isoDate(today)}
            value={date}
            onInput={({ currentTarget }) => {
              setDate(currentTarget.value)
              onChange(numberOf(currentTarget.value))
            }}
          />
        </div>
      )}
      <Alert class="error small">{date && numberOf(date) === undefined && t.outOfRange(first)}</Alert>
      <UndoLine label={value !== undefined && t.clear} onUndo={clear}>
        <News class="quiet small">
          {value === undefined
            ? t.unchosen
            : t.chosen(puzzleName('wordle', value), dayOfPuzzle('wordle', value))}
        </News>
      </UndoLine>
    </div>
  )
}
