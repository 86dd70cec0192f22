import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { dailyHref, FitTheRow, lastLevel, Mark, RuleTrial, Symbols } from '../../../pages/help/parts.ts'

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
          Type a word, or only the letters that are not given, and press Enter. Tap any row to fill or change
          it.
        </li>
        <li>A word that does not fit costs nothing.</li>
        <li>Stuck? A hint checks your rows, then gives a letter, then a word. It is still a win.</li>
        <li>Giving up shows a solution, and counts as a loss.</li>
        <li>A solve with no hints earns a star, and can be your best time. Tap the clock to hide it.</li>
        <li>Rarity runs from 0, for the commonest words, to 100. Words from hints do not count.</li>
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
          <b>Strict:</b> as Hard, but a letter ruled out stays out, and a <Mark clue="present" /> letter must
          move. A number on a key is the row that has spent it.
        </li>
      </ul>
      <RuleTrial answer={STONE} first={'crane' as Word} choices={['shine', 'borne', 'moist'] as Word[]} />
      <p>There is a Daily at each level, and a win at any of them keeps your streak.</p>

      <h2>
        <Symbols>One × does not ban a letter</Symbols>
      </h2>
      <p>
        <Mark clue="absent" /> means that no copy is left for that tile. So it can hold a letter of the
        answer, once other tiles have used up its copies. Watch the Ps:
      </p>
      <FitTheRow
        answer={'apple' as Word}
        fitting={'puppy' as Word}
        choices={['happy', 'puppy', 'empty'] as Word[]}
      />
      <a class="button primary" href={dailyHref(lastLevel())}>
        Play today's Reverse
      </a>
    </>
  )
}
