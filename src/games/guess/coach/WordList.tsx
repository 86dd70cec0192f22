import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Word } from '../../../core/word.ts'
import { counted, figure } from '../../../ui/wording.ts'
import './WordList.css'

const FIRST_SHOWN = 24

/** Few enough to draw within a frame or two. */
const MORE_SHOWN = 240

interface Props {
  readonly label: string
  readonly words: readonly Word[]
  /** How many more count, but are never suggested. */
  readonly hidden?: number
}

export function WordList({ label, words, hidden = 0 }: Props): VNode {
  const [limit, setLimit] = useState(FIRST_SHOWN)
  const rest = words.length - limit
  return (
    <div class="word-list">
      <ul aria-label={label}>
        {words.slice(0, limit).map((word) => (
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
      {hidden > 0 && (
        <p class="quiet">{counted(hidden, 'offensive word is', 'offensive words are')} not shown.</p>
      )}
    </div>
  )
}

/** Splits words into what `WordList` may show and what it may only count. */
export function withHidden(words: readonly Word[], hidden: readonly Word[]): Pick<Props, 'words' | 'hidden'> {
  const shown = words.filter((word) => !hidden.includes(word))
  return { words: shown, hidden: words.length - shown.length }
}
