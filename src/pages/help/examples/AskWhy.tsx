import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { reasonFor } from '../../../core/reason.ts'
import { scoredRow } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { Board } from '../../../ui/Board.tsx'
import { ClueReason } from '../../../ui/ClueText.tsx'
import type { TileView } from '../../../ui/Tile.tsx'
import { Example, ScoredRow } from './Example.tsx'

/** A few rows whose tiles explain themselves on a tap, as they do in play. */
export function AskWhy({ answer, guesses }: { answer: Word; guesses: readonly Word[] }): VNode {
  const [asked, setAsked] = useState<{ guess: Word; position: number }>()
  const markOf = (guess: Word, position: number): TileView['mark'] => {
    if (asked?.guess !== guess) return undefined
    if (asked.position === position) return 'picked'
    const reason = reasonFor(scoredRow(guess, answer), asked.position)
    return 'others' in reason && reason.others.includes(position) ? 'related' : undefined
  }
  return (
    <Example answer={answer}>
      <Board label="Example guesses">
        {guesses.map((guess) => (
          <ScoredRow
            key={guess}
            guess={guess}
            answer={answer}
            markOf={(position) => markOf(guess, position)}
            onTap={(position) => setAsked({ guess, position })}
          />
        ))}
      </Board>
      <p class="example-remark" role="status">
        {asked ? (
          <ClueReason row={scoredRow(asked.guess, answer)} position={asked.position} />
        ) : (
          'Each guess earns five clues. Tap any tile to ask why.'
        )}
      </p>
    </Example>
  )
}
