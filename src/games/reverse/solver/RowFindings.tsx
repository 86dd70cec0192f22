import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Clues } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { text } from '../../../text/text.ts'
import { ClueStrip } from '../../../ui/ClueText.tsx'
import type { RowWords } from '../../../worker/reverse-jobs.ts'

/** Thousands of buttons at once would hold up typing. */
const FIRST_WORDS = 150

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }

interface Props {
  readonly row: number
  readonly clues: Clues
  readonly found: RowWords
  readonly pin: Word | undefined
  readonly hidesDeadEnds: boolean
  readonly onPin: (word: Word) => void
}

export function RowFindings({ row, clues, found, pin, hidesDeadEnds, onPin }: Props): VNode {
  const { count, words, everyday, hidden, deadEnds = [] } = found
  const [showsAll, setShowsAll] = useState(false)
  const solver = text.reverseSolver
  const left = words.length + hidden

  const [dead, rare] = [new Set(deadEnds), new Set(words.slice(everyday))]
  const listed = hidesDeadEnds ? words.filter((word) => !dead.has(word)) : words
  const first = showsAll ? listed : listed.slice(0, FIRST_WORDS)
  // A pin that clashes with another is not among its row's words, and must still be there to unpin.
  const shown = pin && !first.includes(pin) ? [pin, ...first] : first
  const tabStop = pin ?? shown[0]
  const list = shown.map((word) => (
    <button
      key={word}
      type="button"
      class={rare.has(word) ? 'rare' : undefined}
      data-dead-end={dead.has(word) ? '' : undefined}
      aria-label={dead.has(word) ? solver.deadEnd(word) : undefined}
      data-word={word}
      aria-pressed={word === pin}
      tabIndex={word === tabStop ? 0 : -1}
      onClick={() => onPin(word)}
    >
      {word}
    </button>
  ))

  const notes = [
    left < count && solver.leftWithPins(left),
    words.length > 0 && solver.everyday(everyday, everyday < words.length),
    deadEnds.length > 0 && solver.deadEnds(deadEnds.length, hidesDeadEnds),
    hidden > 0 && solver.offensive(hidden),
    pin && solver.pinned(pin),
  ]
  return (
    <section class="card solver-row" data-solver-row="" data-count={count}>
      <h2>
        {text.reverseEditor.row(row)} <ClueStrip clues={clues} /> <span>{solver.words(count)}</span>
      </h2>
      <p class="quiet small">{notes.filter(Boolean).join(' ')}</p>
      {list.length > 0 && (
        <div
          class="solver-words"
          role="toolbar"
          translate={false}
          aria-label={solver.wordsFor(row)}
          onKeyDown={moveFocus}
        >
          {list}
        </div>
      )}
      {listed.length > first.length && (
        <button type="button" class="button plain" onClick={() => setShowsAll(true)}>
          {solver.showAll(listed.length)}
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
