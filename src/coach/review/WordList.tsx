import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Word } from '../../core/word.ts'
import { counted, figure } from '../../ui/wording.ts'
import './WordList.css'

const FIRST_SHOWN = 24

/** Few enough to draw within a frame or two. */
const MORE_SHOWN = 240

interface Props {
  readonly label: string
  readonly words: readonly Word[]
  /** More words that count, but are never suggested. */
  readonly hidden?: readonly Word[]
  /** A player who is stuck may need one of them. */
  readonly mayReveal?: boolean
}

export function WordList({ label, words, hidden = [], mayReveal }: Props): VNode {
  const [revealed, setRevealed] = useState('')
  const isRevealed = revealed === hidden.join()
  const [limit, setLimit] = useState(FIRST_SHOWN)
  const rest = words.length - limit
  return (
    <div class="word-list">
      <ul aria-label={label} translate={false} style={`--letters:${(words[0] ?? hidden[0])?.length}`}>
        {[...words.slice(0, limit), ...(isRevealed ? hidden : [])].map((word) => (
          <li key={word} data-word={word}>
            {word.toUpperCase()}
          </li>
        ))}
      </ul>
      {rest > 0 && (
        <button type="button" class="button plain" onClick={() => setLimit(limit + MORE_SHOWN)}>
          {rest > MORE_SHOWN ? `Show ${MORE_SHOWN} of ${figure(rest)} more` : `Show ${rest} more`}
        </button>
      )}
      {hidden.length > 0 &&
        !isRevealed &&
        (mayReveal ? (
          <button type="button" class="button plain" onClick={() => setRevealed(hidden.join())}>
            Show {counted(hidden.length, 'word')} that may offend
          </button>
        ) : (
          <p class="quiet">Not shown: {counted(hidden.length, 'word')} that may offend.</p>
        ))}
    </div>
  )
}

/** Splits words into what `WordList` may show and what it may only count. */
export function withHidden(words: readonly Word[], hidden: readonly Word[]): Pick<Props, 'words' | 'hidden'> {
  const isHidden = new Set(hidden)
  return {
    words: words.filter((word) => !isHidden.has(word)),
    hidden: words.filter((word) => isHidden.has(word)),
  }
}
