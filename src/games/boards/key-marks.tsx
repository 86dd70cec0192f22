import { CLUE_NAMES } from '../../core/clue-names.ts'
import { bestClues, CLUES, type Clue } from '../../core/score.ts'
import type { Letter } from '../../core/word.ts'
import { ClueSymbol } from '../../ui/Icon.tsx'
import type { KeyDetail } from '../../ui/Keyboard.tsx'
import type { NumberedBoard } from './solving.ts'
import { boardsNamed } from './wording.ts'
import './key-marks.css'

/**
 * Each key's clue on every one of `boards`, laid out as the boards are. A key that has the same to say of a lone
 * board, or is used up on all, needs no marks.
 */
export function keyMarks(boards: readonly NumberedBoard[]): ReadonlyMap<Letter, KeyDetail> {
  const details = new Map<Letter, KeyDetail>()
  const cluesByBoard = boards.map(({ rows }) => bestClues(rows))
  for (const letter of boards.length > 1 ? (cluesByBoard[0]?.keys() ?? []) : []) {
    const clues = cluesByBoard.map((best) => best.get(letter) ?? 'absent')
    if (clues.every((clue) => clue === 'absent')) continue
    const heard = (clue: Clue): string[] => {
      const indexes = boards.filter((_, at) => clues[at] === clue).map(({ index }) => index)
      return indexes.length > 0 ? [`${CLUE_NAMES[clue].toLowerCase()} on ${boardsNamed(indexes)}`] : []
    }
    const marks = (
      <span class={boards.length > 4 ? 'key-marks crowded' : 'key-marks'}>
        {clues.map((clue, at) => (
          <i key={at} data-state={clue}>
            <ClueSymbol clue={clue} />
          </i>
        ))}
      </span>
    )
    details.set(letter, { marks, news: CLUES.toReversed().flatMap(heard).join('; ') })
  }
  return details
}
