import type { VNode } from 'preact'
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { text } from '../text/text.ts'
import { Live } from '../ui/Live.tsx'
import { lettersTypedBy, pressKey } from '../ui/physical-keys.ts'
import './TypingAid.css'

const ROW_IN_PLAY = '.row.typing, .row.picked'

interface Props {
  readonly length: number
  /** Read before the field. */
  readonly instructions?: string
  /** Called before the first letter of a word, to take a refused or half-typed one off the board. */
  readonly onNewWord?: (() => void) | undefined
}

/**
 * For screen readers. In browse mode NVDA and JAWS keep the letter keys for themselves, but a text field gets them,
 * so this one passes its letters to the board. Letters that come any other way are echoed.
 */
export function TypingAid({ length, instructions, onNewWord }: Props): VNode {
  const field = useRef<HTMLInputElement>(null)
  const passed = useRef('')
  const isMending = useRef(false)
  const instructionsId = useId()
  const [echo, setEcho] = useState<{ words: string }>()

  useLayoutEffect(() => {
    const changes = new MutationObserver((records) => {
      const words = echoOf(records)
      // In the field, the reader echoes by itself.
      if (words && !passed.current) setEcho({ words })
    })
    const page = field.current?.closest('main')
    if (page)
      changes.observe(page, { subtree: true, attributeFilter: ['data-letter'], attributeOldValue: true })
    return () => changes.disconnect()
  }, [])

  const empty = (input: HTMLInputElement): void => {
    input.value = ''
    passed.current = ''
    isMending.current = false
  }
  const pass = (text: string): void => {
    const { letters, lacked } = lettersTypedBy(text)
    for (; !letters.startsWith(passed.current); passed.current = passed.current.slice(0, -1))
      pressKey('backspace')
    if (letters && !passed.current && !isMending.current) onNewWord?.()
    for (const letter of letters.slice(passed.current.length, length)) pressKey(letter)
    passed.current = letters.slice(0, length)
    if (lacked) pressKey(lacked)
  }
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    const { key, currentTarget: input } = event
    // A refused word stays on the board, where Backspace still reaches it.
    if (key === 'Backspace' && !input.value) {
      isMending.current = true
      pressKey('backspace')
    }
    const leaving = { Enter: 'enter', ArrowUp: 'up', ArrowDown: 'down' }[key]
    if (!leaving || event.repeat) return
    event.preventDefault()
    empty(input)
    pressKey(leaving)
  }
  return (
    <div class="typing-aid">
      {instructions && (
        <p id={instructionsId} class="unseen">
          {instructions}
        </p>
      )}
      <input
        ref={field}
        aria-label={text.play.typing.field}
        aria-describedby={instructions && instructionsId}
        placeholder={text.play.typing.field}
        autocomplete="off"
        autoCorrect="off"
        spellcheck={false}
        enterKeyHint="go"
        onInput={(event) => pass(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={(event) => empty(event.currentTarget)}
      />
      <Live class="unseen" data-echo="" occasion={echo}>
        {echo?.words}
      </Live>
    </div>
  )
}

/** "A", or "A deleted", if the row in play has gained or lost one letter. Letters that only moved cancel out. */
function echoOf(records: readonly MutationRecord[]): string | undefined {
  const rowOf = ({ target }: MutationRecord): Element | null => (target as Element).closest(ROW_IN_PLAY)
  const row = records.map(rowOf).find(Boolean)
  if (!row) return undefined
  const changed = records.filter((record) => rowOf(record) === row)
  const now = changed.map(({ target }) => (target as HTMLElement).dataset.letter ?? '').join('')
  const before = changed.map(({ oldValue }) => oldValue ?? '').join('')
  const without = (letters: string, others: string): string =>
    [...others].reduce((left, letter) => left.replace(letter, ''), letters)
  const [gained, lost] = [without(now, before), without(before, now)]
  return gained ? text.play.typing.typed(gained) : lost && text.play.typing.deleted(lost)
}
