import type { Letters } from '../../core/reverse-draft.ts'
import type { Clues } from '../../core/score.ts'
import type { Topic } from './reversing.ts'

/** Whether the note names `row` as a dead end, or as one side of a clash. */
export function isBlamed(topic: Topic | undefined, row: number): boolean {
  if (topic?.kind === 'hint')
    return 'deadEnds' in topic.advice.hint && topic.advice.hint.deadEnds.includes(row)
  if (topic?.kind !== 'refusal' || topic.refusal.kind !== 'clash') return false
  return row === topic.refusal.later || row === topic.refusal.breach.row
}

/** For each tile of `row`, whether a refusal points at it. */
export function wrongTiles(
  topic: Topic | undefined,
  row: number,
  letters: Letters,
  wanted: Clues,
): boolean[] {
  if (topic?.kind !== 'refusal') return []
  const { refusal } = topic
  if (refusal.kind === 'wrong-clues' && row === topic.row)
    return refusal.earned.map((clue, at) => clue !== wanted[at])
  if (refusal.kind !== 'clash' || !isBlamed(topic, row)) return []
  const { breach } = refusal
  return (row === topic.row ? [...topic.entry] : letters).map((letter, at) =>
    'position' in breach ? at === breach.position : 'letter' in breach && letter === breach.letter,
  )
}
