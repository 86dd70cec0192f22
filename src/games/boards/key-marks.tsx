import { bestClues, CLUES } from '../../core/score.ts'
import type { Letter } from '../../core/word.ts'
import { text } from '../../text/text.ts'
import { ClueSymbol } from '../../ui/Icon.tsx'
import type { KeyDetail } from '../../ui/Keyboard.tsx'
import type { NumberedBoard } from './solving.ts'
import './key-marks.css'

/**
 * Each key's clue on every one of `boards`, laid out as the boards are. A key needs no marks when only
 * one board is shown, or when its letter is × on all.
 */
export function keyMarks(boards: readonly NumberedBoard[]): ReadonlyMap<Letter, KeyDetail> {
  const details = new Map<Letter, KeyDetail>()
  const cluesByBoard = boards.map(({ rows }) => bestClues(rows))
  for (const letter of boards.length > 1 ? (cluesByBoard[0]?.keys() ?? []) : []) {
    const clues = cluesByBoard.map((best) => best.get(letter) ?? 'absent')
    if (clues.every((clue) => clue === 'absent')) continue
    const heard = CLUES.toReversed()
      .filter((clue) => clues.includes(clue))
      .map((clue) => ({
        clue,
        boards: boards.flatMap(({ index }, at) => (clues[at] === clue ? index + 1 : [])),
      }))
    const marks = (
      <span class={boards.length > 4 ? 'key-marks crowded' : 'key-marks'}>
        {clues.map((clue, at) => (
          <i key={at} data-state={clue}>
            <ClueSymbol clue={clue} />
          </i>
        ))}
      </span>
    )
    details.set(letter, { marks, news: text.boards.heard.key(heard) })
  }
  return details
}
