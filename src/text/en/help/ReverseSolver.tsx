import type { VNode } from 'preact'
import { score } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { Example, solverHref, WantedRow, WordsBehind } from '../../../pages/help/parts.ts'

const APPLE = 'apple' as Word

export function ReverseSolver(): VNode {
  const clues = score('puppy' as Word, APPLE)
  return (
    <>
      <Example answer={APPLE}>
        <WantedRow label="A friend's row" clues={clues} answer={APPLE} />
        <p class="example-remark">
          <WordsBehind language="en" answer={APPLE} clues={clues} />
        </p>
      </Example>
      <p>A friend sent you a grid of squares. What did they guess?</p>
      <ol>
        <li>Type the answer.</li>
        <li>Paste their grid, or a whole chat. You can also paint the tiles by tapping them.</li>
        <li>Each row lists the words that earn its clues, commonest first.</li>
        <li>
          Choose Hard or Strict for words that go together. Pin one, and the other rows narrow. A word that is
          struck through leads to a dead end.
        </li>
      </ol>
      <p>
        If nothing fits, the solver says which row, and why. Check the answer first: it may be another day's.
      </p>
      <a class="button primary" href={solverHref('reverse')}>
        Open the Reverse solver
      </a>
      <p class="quiet small">
        Still looking for an answer? The <a href={solverHref('guess')}>Guess solver</a> works the other way
        round.
      </p>
    </>
  )
}
