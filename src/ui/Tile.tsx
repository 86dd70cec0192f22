import type { VNode } from 'preact'
import type { Draft } from '../core/draft.ts'
import { reasonFor } from '../core/reason.ts'
import type { Clue, Row } from '../core/score.ts'
import type { Letter, Word } from '../core/word.ts'
import type { WordPack } from '../core/word-pack.ts'
import { text } from '../text/text.ts'
import { ClueSymbol } from './Icon.tsx'
import './Tile.css'

export interface TileView {
  /** Empty if there is none. */
  readonly letter: Letter
  /** The letter with its mark, such as á, where that is shown. */
  readonly face?: string | undefined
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

/** Fills in the marks of a scored word, if it is the answer or its language shows them on every row. */
export function spelledTiles(tiles: TileView[], { alphabet, spellingOf }: WordPack): TileView[] {
  if (!alphabet.fillsMarks && tiles.some(({ state }) => state !== 'correct')) return tiles
  const faces = [...spellingOf(tiles.map(({ letter }) => letter).join('') as Word)]
  // Œ and Ä take two tiles each.
  return faces.length === tiles.length
    ? tiles.map((tile, position) => ({ ...tile, face: faces[position] }))
    : tiles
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

export function Tile({ letter, face = letter, state, ghost, mark, onTap, isTabStop = true }: Props): VNode {
  const clue = state === 'empty' || state === 'typed' ? undefined : state
  const shared = {
    class: 'tile',
    'data-tile': '',
    'data-letter': letter,
    'data-state': state,
    'data-mark': mark,
    'data-ghost': ghost,
    'aria-label': text.play.board.tile(letter.toUpperCase(), clue, ghost?.toUpperCase()),
    children: [face.toUpperCase(), clue && <ClueSymbol clue={clue} />],
  }
  return onTap ? (
    <button type="button" tabIndex={isTabStop ? 0 : -1} onClick={onTap} {...shared} />
  ) : (
    <span role="img" {...shared} />
  )
}
