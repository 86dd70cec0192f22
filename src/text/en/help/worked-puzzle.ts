import type { Filling } from '../../../core/reverse-round.ts'
import type { Rule } from '../../../core/rules.ts'
import type { Word } from '../../../core/word.ts'

/** Words with spaces between, and a dash for an empty row. */
const filling = (words: string): Filling =>
  words.split(' ').map((word) => (word === '-' ? undefined : (word as Word)))

/** The strategy guide's puzzle. Its clues are those that the solution earns. */
export const WORKED_PUZZLE = {
  answer: 'chair' as Word,
  rule: 'strict' as Rule,
  solution: ['pills', 'bring', 'merit', 'choir'] as Word[],
  steps: [
    {
      filling: filling('- - - -'),
      text: 'A Strict puzzle. The numbers count the everyday words that still fit each row. Start at the bottom.',
    },
    { filling: filling('- - - choir'), text: 'The last row spells CH_IR. That can only be CHOIR.' },
    {
      filling: filling('- - lucid choir'),
      text: 'LUCID earns row 3. But now row 2 may find only C and I, and no everyday word is left. A dead end.',
    },
    {
      filling: filling('- - merit choir'),
      text: 'No need to start again. Swap LUCID for MERIT, which finds R and I, and row 2 opens up.',
    },
    {
      filling: filling('- bring merit choir'),
      text: 'BRING has R and I in new places. It leaves O, M, E and T alone, since the rows below use them.',
    },
    {
      filling: filling('pills bring merit choir'),
      text: 'The top row still has plenty of choice. PILLS, and it is solved.',
    },
  ],
}
