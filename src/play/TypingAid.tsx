import type { VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { pressKey } from '../ui/physical-keys.ts'
import './TypingAid.css'

const ROW_IN_PLAY = '.row.typing, .row.picked'

/**
 * For screen readers. In browse mode NVDA and JAWS keep the letter keys for themselves, but a text field gets them,
 * so this one passes its letters to the board. Letters that come any other way are echoed.
 */
export function TypingAid({ length }: { length: number }): VNode {
  const field = useRef<HTMLInputElement>(null)
  const passed = useRef('')
  const [echo, setEcho] = useState({ text: '', number: 0 })

  useLayoutEffect(() => {
    const changes = new MutationObserver((records) => {
      const text = echoOf(records)
      // In the field, the reader echoes by itself.
      if (text && !passed.current) setEcho(({ number }) => ({ text, number: number + 1 }))
    })
    const page = field.current?.closest('main')
    if (page)
      changes.observe(page, { subtree: true, attributeFilter: ['data-letter'], attributeOldValue: true })
    return () => changes.disconnect()
  }, [])

  const empty = (input: HTMLInputElement): void => {
    input.value = ''
    passed.current = ''
  }
  const pass = (text: string): void => {
    const letters = text
      .normalize('NFD')
      .toLowerCase()
      .replace(/[^a-z]/g, '')
    for (; !letters.startsWith(passed.current); passed.current = passed.current.slice(0, -1))
      pressKey('backspace')
    for (const letter of letters.slice(passed.current.length, length)) pressKey(letter)
    passed.current = letters.slice(0, length)
  }
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    const { key, currentTarget: input } = event
    // A refused word stays on the board, where Backspace still reaches it.
    if (key === 'Backspace' && !input.value) pressKey('backspace')
    const leaving = { Enter: 'enter', ArrowUp: 'up', ArrowDown: 'down' }[key]
    if (!leaving || event.repeat) return
    event.preventDefault()
    empty(input)
    pressKey(leaving)
  }
  return (
    <div class="typing-aid">
      <input
        ref={field}
        aria-label="Type a word, then press Enter"
        placeholder="Type a word, then press Enter"
        autocomplete="off"
        autoCorrect="off"
        spellcheck={false}
        enterKeyHint="go"
        onInput={(event) => pass(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={(event) => empty(event.currentTarget)}
      />
      <p class="unseen" aria-live="polite" data-echo="">
        {/* A new element, so that the second of two like letters is heard too. */}
        <span key={echo.number}>{echo.text}</span>
      </p>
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
    [...others].reduce((left, letter) => left.replace(letter, ''), letters).toUpperCase()
  const [gained, lost] = [without(now, before), without(before, now)]
  return gained ? [...gained].join(' ') : lost && `${[...lost].join(' ')} deleted`
}
