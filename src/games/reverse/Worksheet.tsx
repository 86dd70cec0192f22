import type { VNode } from 'preact'
import { CLUE_SYMBOLS } from '../../core/clue-names.ts'
import { alphabetOf, languageOf } from '../../core/language/language.ts'
import type { ReverseRound } from '../../core/reverse-round.ts'
import type { Rule } from '../../core/rules.ts'
import { puzzleLabel } from '../../core/share-text.ts'
import { longDate } from '../../ui/dates.ts'
import { ClueSymbol } from '../../ui/Icon.tsx'
import { RULE_NAMES } from '../../ui/wording.ts'
import './Worksheet.css'

/** Paper cannot refuse a word, so it spells the whole rule out. */
const rulesInFull = (answer: string): Record<Rule, string> => ({
  free: 'Any words will do, so long as they differ.',
  hard: 'The words must differ, and a letter found in one row is in every row below it.',
  strict: `A letter that ${answer} lacks is used in one row at most. A letter found in one row is in every row below it, and never again in a place where it was not ${CLUE_SYMBOLS.correct}. Only one row may have a spare copy of it.`,
})

/** What is printed above and below the board. It is not shown on a screen. */
export function Worksheet({ round: { origin, puzzle, rule } }: { round: ReverseRound }): VNode {
  const answer = puzzle.answer.toUpperCase()
  return (
    <>
      <div class="worksheet worksheet-head">
        <p class="worksheet-title">Fivefold Reverse {'day' in origin && `No. ${puzzleLabel(origin)}`}</p>
        <p>
          {'day' in origin && `${longDate(origin.day)} · `}
          {RULE_NAMES[rule]}
        </p>
        <p>
          The answer is <b>{answer}</b>. Write a five-letter word in each row that earns exactly its clues.
        </p>
      </div>
      <div class="worksheet worksheet-foot">
        <ul>
          <li>
            <ClueSymbol clue="correct" /> The letter is in this place in {answer}.
          </li>
          <li>
            <ClueSymbol clue="present" /> It is in {answer}, in a different place.
          </li>
          <li>
            <ClueSymbol clue="absent" /> It is not in {answer}, or other tiles of the row have used every
            copy.
          </li>
        </ul>
        <p>
          <b>{RULE_NAMES[rule]}.</b> {rulesInFull(answer)[rule]}
        </p>
        {rule === 'strict' && (
          <p>
            Cross off each letter as you spend it:
            <span class="worksheet-letters">
              {[...alphabetOf(languageOf(puzzle)).letters.toUpperCase()]
                .filter((letter) => !answer.includes(letter))
                .join(' ')}
            </span>
          </p>
        )}
      </div>
    </>
  )
}
