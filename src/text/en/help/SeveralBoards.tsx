import type { VNode } from 'preact'
import { BOARD_COUNTS, guessesAllowed } from '../../../core/boards-round.ts'
import type { Word } from '../../../core/word.ts'
import { dailyHref, Example, ScoredRow, Symbols } from '../../../pages/help/parts.ts'
import { or } from '../grammar.ts'
import { names } from '../names.ts'

const GUESS = 'plate' as Word
const ANSWERS = ['apple', 'stone'] as Word[]

export function SeveralBoards(): VNode {
  return (
    <>
      <p>
        Two, four or eight words are hidden, each on its own board, and you have{' '}
        {or(BOARD_COUNTS.map(guessesAllowed))} guesses to find them all. Every guess is played on each board
        that is not solved yet, so one word earns different clues:
      </p>
      {ANSWERS.map((answer) => (
        <Example key={answer} answer={answer}>
          <ScoredRow guess={GUESS} answer={answer} />
        </Example>
      ))}
      <h2>Reading the screen</h2>
      <ul>
        <li>
          <Symbols>
            Each key has a mark for every unsolved board, in the boards' order. Where there is no room for ✓,
            ↔ and ×, they are a bar, a diamond and a dot.
          </Symbols>
        </li>
        <li>
          Tap a board, or its number at the top, and the keys show that board alone. Tap the number again for
          all. The up and down arrows do the same.
        </li>
        <li>
          Letters that you have placed show faintly in the row that you type. Those still to place are in the
          board's corner.
        </li>
        <li>A solved board folds away until the round ends.</li>
      </ul>
      <h2>Playing well</h2>
      <p>
        Each answer needs a guess of its own, so you have five to spare. Spend two on common letters, then
        solve the board that is nearest: its word brings clues for the others. When you are sure of a word,
        play it at once.
      </p>
      <p>Hard and Strict do not apply here. Each size has its own Daily, streak and stats.</p>
      <div class="actions">
        {BOARD_COUNTS.map((count) => (
          <a key={count} class="button" href={dailyHref(`boards-${count}`)}>
            {names.variant(`boards-${count}`)}
          </a>
        ))}
      </div>
    </>
  )
}
