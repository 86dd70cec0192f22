import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { AskWhy, ClueKey, pageHref } from '../../../pages/help/parts.ts'

export function WordsAndClues(): VNode {
  return (
    <>
      <AskWhy answer={'plant' as Word} guesses={['stare', 'await', 'plant'] as Word[]} />
      <ClueKey
        details={{
          correct: 'The answer has this letter, right here.',
          present: 'The answer has this letter, somewhere else.',
          absent: 'The answer lacks this letter, or your other tiles have used up every copy of it.',
        }}
      />
      <p class="quiet small">
        Most people call them green, yellow and grey. With High contrast, in{' '}
        <a href={pageHref('settings')}>Settings</a>, they are orange, blue and grey. The symbols never change.
      </p>
      <h2>Entering a word</h2>
      <ol>
        <li>Fill the row: tap the letters, or type them on a keyboard.</li>
        <li>Press Enter. Until then, Backspace takes a letter back.</li>
        <li>Read the clues, and guess again. You have six attempts.</li>
      </ol>
      <p>
        Each key shows the best clue that its letter has earned so far. A word that is too short, or not in
        the list, costs no attempt.
      </p>
    </>
  )
}
