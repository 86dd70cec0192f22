import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { scoredRow } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { text } from '../../../text/text.ts'
import { TileBoard } from '../../../ui/Board.tsx'
import { ClueReason } from '../../../ui/ClueText.tsx'
import { News } from '../../../ui/Live.tsx'
import { markedTiles } from '../../../ui/Tile.tsx'
import { Example, ScoredRow } from './Example.tsx'

/** A few rows whose tiles explain themselves on a tap, as they do in play. */
export function AskWhy({ answer, guesses }: { answer: Word; guesses: readonly Word[] }): VNode {
  const { askWhy } = text.help.examples
  const [asked, setAsked] = useState<{ guess: Word; position: number }>()
  return (
    <Example answer={answer}>
      <TileBoard label={askWhy.board}>
        {guesses.map((guess) => (
          <ScoredRow
            key={guess}
            guess={guess}
            answer={answer}
            markOf={(position) =>
              asked?.guess === guess
                ? markedTiles(scoredRow(guess, answer), asked.position)[position]?.mark
                : undefined
            }
            onTap={(position) => setAsked({ guess, position })}
          />
        ))}
      </TileBoard>
      <News class="example-remark">
        {asked ? (
          <ClueReason row={scoredRow(asked.guess, answer)} position={asked.position} />
        ) : (
          askWhy.prompt
        )}
      </News>
    </Example>
  )
}
