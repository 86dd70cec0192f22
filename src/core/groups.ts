import { type Clues, isSolved, score } from './score.ts'
import { type Pattern, patternOf } from './score-table.ts'
import type { Word } from './word.ts'

/** The answers that a guess cannot tell apart, because they all give it the same clues. */
export interface Group {
  readonly clues: Clues
  readonly answers: readonly Word[]
}

/** The groups into which `guess` splits `answers`, largest first. */
export function groupsOf(guess: Word, answers: readonly Word[]): Group[] {
  const groups = new Map<Pattern, { clues: Clues; answers: Word[] }>()
  for (const answer of answers) {
    const clues = score(guess, answer)
    const pattern = patternOf(clues)
    const group = groups.get(pattern)
    if (group) group.answers.push(answer)
    else groups.set(pattern, { clues, answers: [answer] })
  }
  return [...groups.values()].sort((a, b) => b.answers.length - a.answers.length)
}

/** How many words are still to be told apart if the answer is in this group. */
export function leftIn({ clues, answers }: Group): number {
  return isSolved(clues) ? 0 : answers.length
}
