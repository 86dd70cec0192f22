import type { Lexicon } from '../../core/lexicon.ts'
import type { Filling } from '../../core/reverse-round.ts'
import type { Rule } from '../../core/rules.ts'
import type { Clues } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import { type Candidate, candidatesFor, goingWithAll, type RowOptions } from './candidates.ts'
import { findSolution, type Solution } from './find-solution.ts'

export interface ReverseGrid {
  readonly answer: Word
  readonly rows: readonly Clues[]
  readonly rule: Rule
}

/** For a filled row its word, and for the others every accepted word that earns the clues and goes with those. */
export function optionsOf(
  lexicon: Lexicon,
  { answer, rows, rule }: ReverseGrid,
  filling: Filling,
): RowOptions {
  const candidates = candidatesFor(lexicon, answer)
  const board = rows.map((_, row) => {
    const word = filling[row]
    return word && candidates.of(word)
  })
  return rows.map((clues, row) => {
    const placed = board[row]
    return placed ? [placed] : goingWithAll(rule, candidates.earning(clues), row, board)
  })
}

/** Narrows the open rows. The player's own words are never held against them. */
export function narrowOpenRows(
  options: RowOptions,
  filling: Filling,
  keep: (candidate: Candidate) => boolean,
): RowOptions {
  return options.map((open, row) => (filling[row] ? open : open.filter(keep)))
}

export const isEveryday = (candidate: Candidate): boolean => candidate.isEveryday

/** The options that may be shown to a player. */
export function offeredOptions(lexicon: Lexicon, grid: ReverseGrid, filling: Filling): RowOptions {
  const mayShow = ({ word }: Candidate): boolean => word === grid.answer || lexicon.maySuggest(word)
  return narrowOpenRows(optionsOf(lexicon, grid, filling), filling, mayShow)
}

/** A solution in everyday words; failing that, one in which no further row can have an everyday word. */
export function* plainestSolution(rule: Rule, options: RowOptions): Search<Solution | undefined> {
  const everyday = options.map((open) => (open.some(isEveryday) ? open.filter(isEveryday) : open))
  const plain = yield* findSolution(rule, everyday)
  if (plain) return plain
  let kept = options
  let solution = yield* findSolution(rule, kept)
  for (const [row, open] of everyday.entries()) {
    if (!solution) break
    const narrower = kept.with(row, open)
    const plainer: Solution | undefined = solution[row]?.isEveryday
      ? solution
      : yield* findSolution(rule, narrower)
    if (plainer) [kept, solution] = [narrower, plainer]
  }
  return solution
}

export function wordsOf(candidates: readonly Candidate[]): Word[] {
  return candidates.map((candidate) => candidate.word)
}
