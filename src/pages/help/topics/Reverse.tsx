import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { dailyHref } from '../../../play/routes.ts'
import { Mark } from '../examples/Example.tsx'
import { FitTheRow } from '../examples/FitTheRow.tsx'
import { RuleTrial } from '../examples/RuleTrial.tsx'

const STONE = 'stone' as Word

export function Reverse(): VNode {
  return (
    <>
      <FitTheRow answer={STONE} fitting={'store' as Word} choices={['shore', 'store', 'stove'] as Word[]} />
      <p>
        Fill each row with a word that earns exactly its clues. Any word that fits is right, so there is often
        more than one.
      </p>
      <ul>
        <li>
          Tap a row, type a word, and press Enter. Fill the rows in any order, and change them as you like.
        </li>
        <li>A word that does not fit costs nothing.</li>
        <li>Stuck? A hint checks your rows, then gives a letter, then a word. It is still a win.</li>
        <li>Giving up shows a solution, and counts as a loss.</li>
      </ul>

      <h2>Three levels</h2>
      <p>Each is a rule about what may come below a row.</p>
      <ul>
        <li>
          <b>Free:</b> any word that is not already on the board.
        </li>
        <li>
          <b>Hard:</b> also keep each <Mark clue="correct" /> in place, and use every letter found.
        </li>
        <li>
          <b>Strict:</b> only a word that could still be the answer, given every clue above it.
        </li>
      </ul>
      <RuleTrial answer={STONE} first={'crane' as Word} choices={['shine', 'borne', 'moist'] as Word[]} />
      <p>The Daily climbs through the week: Free on Monday, Hard from Wednesday, Strict from Friday.</p>

      <h2>One × does not ban a letter</h2>
      <p>
        <Mark clue="absent" /> means that no copy is left for that tile. So it can hold a letter of the
        answer, once other tiles have used up its copies. Watch the Ps:
      </p>
      <FitTheRow
        answer={'apple' as Word}
        fitting={'puppy' as Word}
        choices={['happy', 'puppy', 'empty'] as Word[]}
      />
      <a class="button primary" href={dailyHref('reverse')}>
        Play today's Reverse
      </a>
    </>
  )
}
