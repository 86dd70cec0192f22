import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { WordList } from '../../../coach/review/WordList.tsx'
import { text } from '../../../text/text.ts'
import { Card } from '../../../ui/Card.tsx'
import type { Suggestion, WordsThatFit } from '../../../worker/guess-jobs.ts'

interface Props {
  readonly advice: WordsThatFit
  readonly isSearching: boolean
  readonly onPlay: (suggestion: Suggestion) => void
}

export function AdviceCards({ advice, isSearching, onPlay }: Props): VNode {
  const t = text.solver
  const { likely, others, hidden, suggestions } = advice
  return (
    <>
      {(suggestions.length > 0 || isSearching) && (
        <Card title={t.suggestions.title}>
          <ol class="bare-list suggestions">
            {suggestions.map((suggestion) => (
              <Suggested key={suggestion.word} suggestion={suggestion} advice={advice} onPlay={onPlay} />
            ))}
          </ol>
          <p class="quiet small">
            {isSearching ? t.suggestions.searching : t.suggestions.playingFor(advice.playedFor)}
          </p>
        </Card>
      )}
      <Card title={t.words.title(advice.count)}>
        {likely.length > 0 && (
          <>
            <h3>{t.words.likely(likely.length)}</h3>
            <WordList label={t.words.likelyList} mayReveal words={likely} neverSuggested={hidden} />
          </>
        )}
        {others.length > 0 && (
          <>
            <h3>{t.words.others(others.length)}</h3>
            <WordList label={t.words.othersList} mayReveal words={others} neverSuggested={hidden} />
          </>
        )}
      </Card>
    </>
  )
}

function Suggested({
  suggestion,
  advice,
  onPlay,
}: Omit<Props, 'isSearching'> & { suggestion: Suggestion }): VNode {
  const t = text.solver.suggestions
  const { word, isHidden, everyday } = suggestion
  const [isMasked, setMasked] = useState(isHidden)
  const [claim, detail] = t.claim(suggestion, advice.playedFor, advice.count)
  return (
    <li>
      <button
        type="button"
        data-suggestion={isMasked ? '' : word}
        onClick={() => (isMasked ? setMasked(false) : onPlay(suggestion))}
      >
        <b translate={false}>
          {isMasked ? t.show : word.toUpperCase()}{' '}
          {(isHidden || !(everyday || advice.likely.includes(word))) && (
            <small class="quiet">{isHidden ? t.mayOffend : t.rare}</small>
          )}
        </b>
        <span>
          {claim} <span class="quiet">{detail}</span>
        </span>
      </button>
    </li>
  )
}
