import { type Clues, isSolved, type Row } from './score.ts'
import { type Pattern, patternOf, scorerFor, unpackPattern } from './score-table.ts'
import type { Word } from './word.ts'

/** The answers that a guess cannot tell apart, because they all give it the same clues. */
export interface Group {
  readonly clues: Clues
  readonly answers: readonly Word[]
}

/** The groups into which `guess` splits `answers`, largest first. */
export function groupsOf(guess: Word, answers: readonly Word[]): Group[] {
  const groups = new Map<Pattern, { clues: Clues; answers: Word[] }>()
  const patternAgainst = scorerFor(guess)
  for (const answer of answers) {
    const pattern = patternAgainst(answer)
    const group = groups.get(pattern)
    if (group) group.answers.push(answer)
    else groups.set(pattern, { clues: unpackPattern(pattern, guess.length), answers: [answer] })
  }
  return [...groups.values()].sort((a, b) => b.answers.length - a.answers.length)
}

/** How many words are still to be told apart if the answer is in this group. */
export function leftIn({ clues, answers }: Group): number {
  return isSolved(clues) ? 0 : answers.length
}

/** The `words` that would have given every row its clues. */
export function fitting(words: readonly Word[], rows: readonly Row[]): readonly Word[] {
  return rows.reduce((left, { word, clues }) => {
    const patternAgainst = scorerFor(word)
    const pattern = patternOf(clues)
    return left.filter((answer) => patternAgainst(answer) === pattern)
  }, words)
}
