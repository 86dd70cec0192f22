import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { counted } from '../../../ui/wording.ts'
import type { Suggestion, WordsThatFit } from '../../../worker/guess-jobs.ts'
import { WordList } from '../coach/WordList.tsx'
import { outlookText } from '../coach/wording.ts'

interface Props {
  readonly advice: WordsThatFit
  readonly isSearching: boolean
  readonly onPlay: (word: Word) => void
}

export function fitsText({ likely, others, hidden }: WordsThatFit): string {
  return counted(likely.length + others.length + hidden, 'word fits', 'words fit')
}

export function Findings({ advice, isSearching, onPlay }: Props): VNode {
  const { likely, others, hidden, suggestions, searched } = advice
  return (
    <>
      {(suggestions.length > 0 || !searched) && (
        <section class="card stack" aria-labelledby="next-guesses">
          <h2 id="next-guesses">{searched || isSearching ? 'Best next guesses' : 'Best found in time'}</h2>
          <ol class="suggestions">
            {suggestions.map((suggestion) => (
              <li key={suggestion.word}>
                <button
                  type="button"
                  data-suggestion={suggestion.word}
                  onClick={() => onPlay(suggestion.word)}
                >
                  <b>
                    {suggestion.word.toUpperCase()}{' '}
                    {!suggestion.everyday && <small class="quiet">rare word</small>}
                  </b>
                  <span>
                    {outlookText(suggestion)} <span class="quiet">{traitsText(suggestion)}</span>
                  </span>
                </button>
              </li>
            ))}
          </ol>
          <p class="quiet small">
            {isSearching ? 'Searching…' : 'The figures are for the likeliest words. Tap a guess to enter it.'}
          </p>
        </section>
      )}
      <section class="card stack" aria-labelledby="words-that-fit">
        <h2 id="words-that-fit">{fitsText(advice)}</h2>
        {likely.length > 0 && (
          <>
            <h3>{counted(likely.length, 'likely answer')}</h3>
            <WordList label="Likely answers" words={likely} />
          </>
        )}
        {others.length + hidden > 0 && (
          <>
            <h3>{counted(others.length + hidden, 'less likely word')}</h3>
            <WordList label="Less likely words" words={others} hidden={hidden} />
          </>
        )}
      </section>
    </>
  )
}

function traitsText({ couldWin, largestGroup, groups }: Suggestion): string {
  const traits = [couldWin ? 'could win' : 'tests letters', groups > 1 && `leaves ${largestGroup} at most`]
  return traits.filter(Boolean).join(' · ')
}
