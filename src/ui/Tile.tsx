import type { VNode } from 'preact'
import type { Draft } from '../core/draft.ts'
import { reasonFor } from '../core/reason.ts'
import type { Clue, Row } from '../core/score.ts'
import type { Letter } from '../core/word.ts'
import { text } from '../text/text.ts'
import { ClueSymbol } from './Icon.tsx'
import './Tile.css'

export interface TileView {
  /** Empty if there is none. */
  readonly letter: Letter
  readonly state: 'empty' | 'typed' | Clue
  /** Shown faintly while the tile has no letter. */
  readonly ghost?: Letter | undefined
  /** A ring: `picked` for the tile in hand, `related` for one that explains it, `wrong` for a fault. */
  readonly mark?: 'picked' | 'related' | 'wrong' | undefined
}

export function scoredTiles({ word, clues }: Row): TileView[] {
  return clues.map((state, position) => ({ letter: word.charAt(position), state }))
}

/** With a ring on the `picked` tile, and on those that explain its clue. */
export function markedTiles(row: Row, picked: number): TileView[] {
  const reason = reasonFor(row, picked)
  const related = 'others' in reason ? reason.others : []
  return scoredTiles(row).map((tile, position) => ({
    ...tile,
    mark: position === picked ? 'picked' : related.includes(position) ? 'related' : undefined,
  }))
}

export function blankTiles(length: number): TileView[] {
  return Array(length).fill({ letter: '', state: 'empty' })
}

/** The cursor is ringed only once it has left the end of what is typed. */
export function typedTiles({ letters, cursor }: Draft): TileView[] {
  const isPlain = letters.every((letter, position) => (letter !== '') === position < cursor)
  return letters.map((letter, position) => ({
    letter,
    state: letter ? 'typed' : 'empty',
    mark: position === cursor && !isPlain ? 'picked' : undefined,
  }))
}

interface Props extends TileView {
  readonly onTap?: (() => void) | undefined
  readonly isTabStop?: boolean
}

export function Tile({ letter, state, ghost, mark, onTap, isTabStop = true }: Props): VNode {
  const clue = state === 'empty' || state === 'typed' ? undefined : state
  const shared = {
    class: 'tile',
    'data-tile': '',
    'data-letter': letter,
    'data-state': state,
    'data-mark': mark,
    'data-ghost': ghost,
    'aria-label': text.play.board.tile(letter.toUpperCase(), clue, ghost?.toUpperCase()),
    children: [letter.toUpperCase(), clue && <ClueSymbol clue={clue} />],
  }
  return onTap ? (
    <button type="button" tabIndex={isTabStop ? 0 : -1} onClick={onTap} {...shared} />
  ) : (
    <span role="img" {...shared} />
  )
}
