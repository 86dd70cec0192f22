import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Word } from '../../core/word.ts'
import { text } from '../../text/text.ts'
import './WordList.css'

const FIRST_SHOWN = 24

/** Few enough to draw within a frame or two. */
const MORE_SHOWN = 240

interface Props {
  readonly label: string
  readonly words: readonly Word[]
  /** Words that are counted but never suggested. Those among `words` are left out of the list. */
  readonly neverSuggested: readonly Word[]
  /** A player who is stuck may need one of them. */
  readonly mayReveal?: boolean
}

export function WordList({ label, words, neverSuggested, mayReveal }: Props): VNode {
  const isHidden = new Set(neverSuggested)
  const hidden = words.filter((word) => isHidden.has(word))
  const shown = words.filter((word) => !isHidden.has(word))
  const t = text.coach.review.wordList
  const [revealed, setRevealed] = useState('')
  const isRevealed = revealed === hidden.join()
  const [limit, setLimit] = useState(FIRST_SHOWN)
  const rest = shown.length - limit
  return (
    <div class="word-list">
      <ul class="bare-list" aria-label={label} translate={false} style={`--letters:${words[0]?.length}`}>
        {[...shown.slice(0, limit), ...(isRevealed ? hidden : [])].map((word) => (
          <li key={word} data-word={word}>
            {word.toUpperCase()}
          </li>
        ))}
      </ul>
      {rest > 0 && (
        <button type="button" class="button plain" onClick={() => setLimit(limit + MORE_SHOWN)}>
          {rest > MORE_SHOWN ? t.showSomeOf(MORE_SHOWN, rest) : t.showMore(rest)}
        </button>
      )}
      {hidden.length > 0 &&
        !isRevealed &&
        (mayReveal ? (
          <button type="button" class="button plain" onClick={() => setRevealed(hidden.join())}>
            {t.showHidden(hidden.length)}
          </button>
        ) : (
          <p class="quiet">{t.hidden(hidden.length)}</p>
        ))}
    </div>
  )
}
