import type { Letters } from '../../core/reverse-draft.ts'
import type { Clash } from '../../core/reverse-play.ts'
import type { Clues } from '../../core/score.ts'
import type { TileView } from '../../ui/Tile.tsx'
import type { Topic } from './reversing.ts'

export interface RowMarks {
  /** The row is one side of a clash, or a dead end. */
  readonly isBlamed: boolean
  readonly tiles: readonly TileView['mark'][]
}

/** What a row points at while the note speaks of `topic`. */
export function marksFor(
  topic: Topic | undefined,
  row: number,
  letters: Letters,
  wanted: Clues,
): RowMarks | undefined {
  if (topic?.kind === 'hint' && 'deadEnds' in topic.advice.hint)
    return { isBlamed: topic.advice.hint.deadEnds.includes(row), tiles: [] }
  if (topic?.kind !== 'refusal') return undefined
  const { refusal } = topic
  if (refusal.kind === 'clash')
    return clashMarks(refusal, row, row === topic.row ? [...topic.entry] : letters)
  if (refusal.kind !== 'wrong-clues' || row !== topic.row) return undefined
  return {
    isBlamed: false,
    tiles: refusal.earned.map((clue, at) => (clue === wanted[at] ? undefined : 'wrong')),
  }
}

function clashMarks({ breach, later }: Clash, row: number, letters: Letters): RowMarks | undefined {
  if (row !== later && row !== breach.row) return undefined
  const isAtFault = (letter: string, at: number): boolean =>
    'position' in breach ? at === breach.position : 'letter' in breach && letter === breach.letter
  return { isBlamed: true, tiles: letters.map((letter, at) => (isAtFault(letter, at) ? 'wrong' : undefined)) }
}
