import { pick, type Random } from '../../core/random.ts'
import { progressOf } from '../../core/reverse-play.ts'
import type { Clue, Clues } from '../../core/score.ts'
import { hasNoRepeat, type Word } from '../../core/word.ts'
import { type Candidate, type Candidates, mayFollow } from './candidates.ts'

export const cluesOf = (candidate: Candidate): Clues => candidate.layout.row.clues

export const countOf = (clue: Clue, clues: Clues): number => clues.filter((other) => other === clue).length

/** People open with five different letters, and seldom hit much. */
export function openersAmong({ groups }: Candidates): Candidate[] {
  return groups
    .filter(([first]) => first && countOf('absent', cluesOf(first)) >= 3 && progressOf(cluesOf(first)) <= 3)
    .flat()
    .filter(({ word }) => hasNoRepeat(word))
}

/**
 * The misses of someone who heeds every clue and is a little unlucky, if the game comes to `length` of them.
 * No two rows earn the same clues, and the step from the last to the answer is believable.
 */
export function playGame(
  everyday: Candidates,
  answer: Word,
  opener: Candidate,
  length: number,
  random: Random,
): Candidate[] | undefined {
  const game = [opener]
  let possible = everyday.all
  let last = opener
  while (game.length < length) {
    const { cluesNumber } = last.layout
    possible = possible.filter(
      (next) =>
        next.layout.cluesNumber !== cluesNumber && mayFollow('strict', last, next) && next.word !== answer,
    )
    // The more misses are still to come, the unluckier the choice.
    const ideas = Array.from({ length: length - game.length }, () => pick(possible, random) ?? []).flat()
    const [worst] = ideas.sort((a, b) => progressOf(cluesOf(a)) - progressOf(cluesOf(b)))
    if (!worst) return undefined
    game.push(worst)
    last = worst
  }
  return countOf('absent', cluesOf(last)) <= 2 ? game : undefined
}
