import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Clues } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { ClueStrip } from '../../../ui/ClueText.tsx'
import { counted, figure } from '../../../ui/wording.ts'
import type { RowWords } from '../../../worker/reverse-jobs.ts'

/** Thousands of buttons at once would hold up typing. */
const FIRST_WORDS = 150

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }

interface Props {
  readonly row: number
  readonly clues: Clues
  readonly found: RowWords
  readonly pin: Word | undefined
  readonly onPin: (word: Word) => void
}

export function RowFindings({ row, clues, found, pin, onPin }: Props): VNode {
  const { count, words, everyday, hidden } = found
  const [showsAll, setShowsAll] = useState(false)
  const left = words.length + hidden

  const shown = showsAll ? words : words.slice(0, FIRST_WORDS)
  const tabStop = pin && shown.includes(pin) ? pin : shown[0]
  const list = shown.map((word, index) => (
    <button
      key={word}
      type="button"
      class={index < everyday ? undefined : 'rare'}
      data-word={word}
      aria-pressed={word === pin}
      tabIndex={word === tabStop ? 0 : -1}
      onClick={() => onPin(word)}
    >
      {word}
    </button>
  ))

  const notes = [
    left < count && `${figure(left)} left with your pins.`,
    words.length > 0 &&
      `${figure(everyday)} everyday${everyday < words.length ? ', then rarer ones in italics' : ''}.`,
    hidden > 0 && `${counted(hidden, 'offensive word')} not shown.`,
    pin && `${pin.toUpperCase()} is pinned.`,
  ]
  return (
    <section class="card solver-row" data-solver-row="" data-count={count}>
      <h2>
        Row {row + 1} <ClueStrip clues={clues} /> <span>{counted(count, 'word')}</span>
      </h2>
      <p class="quiet small">{notes.filter(Boolean).join(' ')}</p>
      {words.length > 0 && (
        <div
          class="solver-words"
          role="toolbar"
          translate={false}
          aria-label={`Words for row ${row + 1}`}
          onKeyDown={moveFocus}
        >
          {list}
        </div>
      )}
      {words.length > list.length && (
        <button type="button" class="button plain" onClick={() => setShowsAll(true)}>
          Show all {figure(words.length)}
        </button>
      )}
    </section>
  )
}

/** Tab stops once in a list; the arrow keys reach the other words. */
function moveFocus(event: KeyboardEvent): void {
  const step = ARROW_STEPS[event.key]
  if (!step) return
  const word = event.target as HTMLElement
  const next = step < 0 ? word.previousElementSibling : word.nextElementSibling
  event.preventDefault()
  if (next instanceof HTMLElement) next.focus()
}
