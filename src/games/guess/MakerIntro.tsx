import type { VNode } from 'preact'
import type { GuessPuzzle } from '../../core/guess-round.ts'
import './MakerIntro.css'

/** A Custom puzzle's clue and its maker's name, in view for the whole round. */
export function MakerIntro({ puzzle: { clue, maker } }: { puzzle: GuessPuzzle }): VNode {
  return (
    <p class="maker-intro">
      <span class="quiet">
        {clue ? 'Clue' : 'A puzzle'}
        {maker && (
          <>
            {' from '}
            <bdi translate={false}>{maker}</bdi>
          </>
        )}
        {clue && ': '}
      </span>
      {clue && <bdi>{clue}</bdi>}
    </p>
  )
}
