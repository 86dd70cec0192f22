import { groupsOf, leftIn } from '../../core/groups.ts'
import { type Row, sameClues } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'

export interface Luck {
  /** How many answers the guess leaves on average. */
  readonly expectedLeft: number
  /** How many it did leave: none if it won. */
  readonly left: number
  /** The percentage of answers that would have left more, counting ties as half: 50 is par. */
  readonly score: number
}

/** How a row's clues compare with the others that its word might have earned. None if there were no others. */
export function luckOf(row: Row, answers: readonly Word[]): Luck | undefined {
  const groups = groupsOf(row.word, answers)
  const actual = groups.find(({ clues }) => sameClues(clues, row.clues))
  if (!actual || groups.length === 1) return undefined
  const average = (value: (left: number) => number): number =>
    groups.reduce((sum, group) => sum + group.answers.length * value(leftIn(group)), 0) / answers.length
  return {
    expectedLeft: average((left) => left),
    left: leftIn(actual),
    score: Math.round(average((left) => 50 + 50 * Math.sign(left - leftIn(actual)))),
  }
}
