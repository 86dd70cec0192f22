import type { VNode } from 'preact'
import { alphabetOf, languageOf } from '../../core/language/language.ts'
import type { ReverseRound } from '../../core/reverse-round.ts'
import { CLUES } from '../../core/score.ts'
import { puzzleLabel } from '../../core/share-text.ts'
import { text } from '../../text/text.ts'
import { ClueSymbol } from '../../ui/Icon.tsx'
import { Symbols } from '../../ui/Symbols.tsx'
import './Worksheet.css'

/** What is printed above and below the board. It is not shown on a screen. */
export function Worksheet({ round: { origin, puzzle, rule } }: { round: ReverseRound }): VNode {
  const { answer } = puzzle
  const words = text.reverse.worksheet
  const foreign = [...alphabetOf(languageOf(puzzle)).letters].filter((letter) => !answer.includes(letter))
  return (
    <>
      <div class="worksheet worksheet-head">
        <p class="worksheet-title">{words.title('day' in origin ? puzzleLabel(origin) : undefined)}</p>
        <p>
          {'day' in origin && `${text.dates.long(origin.day)} · `}
          {text.names.rule[rule]}
        </p>
        <p>{words.task(answer)}</p>
      </div>
      <div class="worksheet worksheet-foot">
        <ul class="bare-list">
          {CLUES.toReversed().map((clue) => (
            <li key={clue}>
              <ClueSymbol clue={clue} /> {words[clue](answer)}
            </li>
          ))}
        </ul>
        <p>
          <Symbols>{words.rule(rule, answer)}</Symbols>
        </p>
        {rule === 'strict' && (
          <p>
            {words.crossOff}
            <span class="worksheet-letters" translate={false}>
              {foreign.join(' ').toUpperCase()}
            </span>
          </p>
        )}
      </div>
    </>
  )
}
