import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { fitsText, playedForText, suggestionText } from '../../../coach/review/advice-wording.ts'
import { WordList, withHidden } from '../../../coach/review/WordList.tsx'
import { counted } from '../../../ui/wording.ts'
import type { Suggestion, WordsThatFit } from '../../../worker/guess-jobs.ts'

interface Props {
  readonly advice: WordsThatFit
  readonly isSearching: boolean
  readonly onPlay: (suggestion: Suggestion) => void
}

export function Findings({ advice, isSearching, onPlay }: Props): VNode {
  const { likely, others, hidden, suggestions } = advice
  return (
    <>
      {(suggestions.length > 0 || isSearching) && (
        <section class="card stack" aria-labelledby="next-guesses">
          <h2 id="next-guesses">Best next guesses</h2>
          <ol class="suggestions">
            {suggestions.map((suggestion) => (
              <Suggested key={suggestion.word} suggestion={suggestion} advice={advice} onPlay={onPlay} />
            ))}
          </ol>
          <p class="quiet small">
            {isSearching
              ? 'Searching…'
              : `Playing for the ${playedForText(advice)}. Tap a guess to enter it.`}
          </p>
        </section>
      )}
      <section class="card stack" aria-labelledby="words-that-fit">
        <h2 id="words-that-fit">{fitsText(advice)}</h2>
        {likely.length > 0 && (
          <>
            <h3>{counted(likely.length, 'likely answer')}</h3>
            <WordList label="Likely answers" mayReveal {...withHidden(likely, hidden)} />
          </>
        )}
        {others.length > 0 && (
          <>
            <h3>{counted(others.length, 'less likely word')}</h3>
            <WordList label="Less likely words" mayReveal {...withHidden(others, hidden)} />
          </>
        )}
      </section>
    </>
  )
}

function Suggested({
  suggestion,
  advice,
  onPlay,
}: Omit<Props, 'isSearching'> & { suggestion: Suggestion }): VNode {
  const { word, isHidden, everyday } = suggestion
  const [isMasked, setMasked] = useState(isHidden)
  const [claim, detail] = suggestionText(suggestion, advice)
  return (
    <li>
      <button
        type="button"
        data-suggestion={isMasked ? '' : word}
        onClick={() => (isMasked ? setMasked(false) : onPlay(suggestion))}
      >
        <b translate={false}>
          {isMasked ? 'Show' : word.toUpperCase()}{' '}
          {(isHidden || !(everyday || advice.likely.includes(word))) && (
            <small class="quiet">{isHidden ? 'may offend' : 'rare word'}</small>
          )}
        </b>
        <span>
          {claim} <span class="quiet">{detail}</span>
        </span>
      </button>
    </li>
  )
}
