import type { VNode } from 'preact'
import { Fold, PercentBars, practiceHref, WorkedPuzzle } from '../../../pages/help/parts.ts'
import { counted } from '../grammar.ts'
import figures from './strategy-figures.json'
import { WORKED_PUZZLE } from './worked-puzzle.ts'

export function Strategy(): VNode {
  const { puzzles, attempts, rows, finished, rescued } = figures
  return (
    <>
      <WorkedPuzzle puzzle={WORKED_PUZZLE} counts={figures.worked} />

      <h2>1. Start next to the answer</h2>
      <p>
        The last row has the fewest words in {rows.lastIsTightest}% of puzzles. Typically{' '}
        {counted(rows.wordsInLast, 'everyday word')} fit there, against {rows.wordsInFirst} in the top row.
      </p>

      <h2>2. Work upwards</h2>
      <p>
        A careless word at the top can rule out all the few words below. Under Free, the order does not
        matter.
      </p>
      <PercentBars
        title="Solved without meeting a dead end"
        percents={{
          'Hard, upwards': finished.hard.upwards,
          'Hard, downwards': finished.hard.downwards,
          'Strict, upwards': finished.strict.upwards,
          'Strict, downwards': finished.strict.downwards,
        }}
      />

      <h2>3. Stuck? Swap one word</h2>
      <p>
        Do not clear the board. Working upwards, swapping one word reopens the stuck row {rescued.byAnyRow}%
        of the time. Try the row just below first: that alone does it {rescued.byRowBelow}% of the time.
      </p>
      <a class="button primary" href={practiceHref('reverse')}>
        Practise Reverse
      </a>
      <Fold title="Where do these numbers come from?">
        <p>
          A program made {puzzles} Practice puzzles at each level, and played each {attempts} times in each
          direction. It knew every everyday word, chose at random among those that fitted, and never planned
          ahead. Your own odds will differ.
        </p>
      </Fold>
    </>
  )
}
