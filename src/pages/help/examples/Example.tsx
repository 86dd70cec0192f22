import type { ComponentChildren, VNode } from 'preact'
import { type Clue, type Clues, scoredRow } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { text } from '../../../text/text.ts'
import { BoardRow } from '../../../ui/Board.tsx'
import { ClueChip } from '../../../ui/Icon.tsx'
import { scoredTiles, type TileView } from '../../../ui/Tile.tsx'
import './Example.css'

/** The frame of every example. Its answer must be in `teaching.txt`, so that it spoils no Daily. */
export function Example({ answer, children }: { answer: Word; children: ComponentChildren }): VNode {
  const { label, answerIs } = text.help.examples
  return (
    <figure class="example card stack" data-example={answer}>
      <figcaption>
        <small class="quiet">{label}</small> {answerIs(answer.toUpperCase())}
      </figcaption>
      {children}
    </figure>
  )
}

interface RowProps {
  readonly guess: Word
  readonly answer: Word
  readonly markOf?: (position: number) => TileView['mark']
  readonly onTap?: (position: number) => void
}

export function ScoredRow({ guess, answer, markOf, onTap }: RowProps): VNode {
  const tiles = scoredTiles(scoredRow(guess, answer))
  return (
    <BoardRow
      label={guess.toUpperCase()}
      tiles={tiles.map((tile, position) => ({ ...tile, mark: markOf?.(position) }))}
      onTap={onTap}
    />
  )
}

/** A row of Reverse that has no word yet. */
export function WantedRow({ label, clues, answer }: { label: string; clues: Clues; answer: Word }): VNode {
  const tiles = clues.map((state, position) => ({
    letter: '',
    state,
    ghost: state === 'correct' ? answer.charAt(position) : undefined,
  }))
  return <BoardRow label={label} tiles={tiles} />
}

/** A clue in the middle of a sentence. */
export function Mark({ clue }: { clue: Clue }): VNode {
  return (
    <span role="img" aria-label={text.help.examples.clueInSentence(clue)}>
      <ClueChip clue={clue} />
    </span>
  )
}
