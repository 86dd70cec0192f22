import type { Lexicon } from '../../core/lexicon.ts'
import { type Advice, hintsOf, isChecked } from '../../core/reverse-play.ts'
import { type Filling, fillingOf, type ReverseRound, standingChanges } from '../../core/reverse-round.ts'
import { type Letter, POSITIONS, type Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import type { Candidate } from './candidates.ts'
import {
  isEveryday,
  narrowOpenRows,
  offeredOptions,
  plainestSolution,
  type ReverseGrid,
  wordsOf,
} from './completion.ts'
import { findSolution } from './find-solution.ts'

export interface HintRequest {
  readonly round: ReverseRound
  /** The row that the player has picked, and the letter typed into each of its tiles, or ''. */
  readonly row: number
  readonly draft: readonly Letter[]
}

export interface HintAdvice extends Advice {
  /** At a dead end, an open row for which no word is left, if there is one. */
  readonly stranded: number | undefined
}

const gridOf = ({ puzzle, rule }: ReverseRound): ReverseGrid => ({ ...puzzle, rule })

const without = (filling: Filling, rows: readonly number[]): Filling =>
  filling.map((word, row) => (rows.includes(row) ? undefined : word))

/** The next step of help. There is none if no words that may be shown solve the puzzle. */
export function* nextHint(lexicon: Lexicon, request: HintRequest): Search<HintAdvice | undefined> {
  const { round } = request
  const filling = fillingOf(round)
  const deadEnds = yield* findDeadEnds(lexicon, round, () => true)
  if (!deadEnds) return undefined
  if (isChecked(round) || !filling.some(Boolean)) return yield* reveal(lexicon, request, deadEnds)

  const stuck = yield* findStuck(lexicon, { ...gridOf(round), filling })
  const rare = deadEnds.length === 0 ? yield* findDeadEnds(lexicon, round, isEveryday) : []
  const hint =
    rare?.length === 0
      ? { step: 'check' as const, deadEnds }
      : { step: 'rare' as const, deadEnds: rare ?? [] }
  return { hint, clears: [], stranded: stuck?.stranded }
}

/** Whether the words on a board leave no way to complete it, and if so an open row for which no word is left. */
export function* findStuck(
  lexicon: Lexicon,
  { filling, ...grid }: ReverseGrid & { filling: Filling },
): Search<{ stranded: number | undefined } | undefined> {
  const options = offeredOptions(lexicon, grid, filling)
  if (yield* findSolution(grid.rule, options)) return undefined
  const stranded = options.findIndex((open) => open.length === 0)
  return { stranded: stranded < 0 ? undefined : stranded }
}

/** A solution that keeps as many of the player's rows as everyday words allow. Empty if there is none to show. */
export function* solutionToShow(lexicon: Lexicon, round: ReverseRound): Search<Word[]> {
  const deadEnds =
    (yield* findDeadEnds(lexicon, round, isEveryday)) ??
    (yield* findDeadEnds(lexicon, round, () => true)) ??
    []
  const options = offeredOptions(lexicon, gridOf(round), without(fillingOf(round), deadEnds))
  const solution = yield* plainestSolution(round.rule, options)
  return solution ? wordsOf(solution) : [...round.puzzle.guesses]
}

/** The fewest filled rows, and of those the latest, without which the board can be completed. */
function* findDeadEnds(
  lexicon: Lexicon,
  round: ReverseRound,
  keep: (candidate: Candidate) => boolean,
): Search<number[] | undefined> {
  const filling = fillingOf(round)
  const latestFirst = new Set(
    standingChanges(round)
      .map((change) => change.row)
      .reverse(),
  )
  const choices: number[][] = [[]]
  for (const row of latestFirst) if (filling[row]) choices.push(...choices.map((rows) => [...rows, row]))
  for (const rows of choices.sort((a, b) => a.length - b.length)) {
    const kept = without(filling, rows)
    const options = narrowOpenRows(offeredOptions(lexicon, gridOf(round), kept), kept, keep)
    if (yield* findSolution(round.rule, options)) return rows.sort((a, b) => a - b)
  }
  return undefined
}

/** A letter of an open row, or its word if the row already has a letter that still holds. */
function* reveal(
  lexicon: Lexicon,
  request: HintRequest,
  clears: readonly number[],
): Search<HintAdvice | undefined> {
  const { round } = request
  const filling = without(fillingOf(round), clears)
  const row = clears[0] ?? (filling[request.row] ? filling.lastIndexOf(undefined) : request.row)
  const draft = row === request.row ? request.draft : []
  const options = offeredOptions(lexicon, gridOf(round), filling)
  const open = options[row] ?? []
  const given = hintsOf(round).findLast((hint) => hint.step === 'letter' && hint.row === row)
  const withGiven = open.filter(
    ({ word }) => given?.step === 'letter' && word[given.position] === given.letter,
  )

  const afterLetter = yield* plainestSolution(round.rule, options.with(row, withGiven))
  const pool = afterLetter ? withGiven : open
  // The player's half-typed word is followed, so long as it leads to everyday words.
  const likeDraft = pool.filter(({ word }) =>
    draft.every((letter, position) => !letter || word[position] === letter),
  )
  const solution =
    (yield* findSolution(round.rule, narrowOpenRows(options.with(row, likeDraft), filling, isEveryday))) ??
    afterLetter ??
    (yield* plainestSolution(round.rule, options))
  const word = solution?.[row]?.word
  if (!word) return undefined

  const position = POSITIONS.find((at) => word[at] !== round.puzzle.answer[at] && word[at] !== draft[at])
  const hint =
    afterLetter || position === undefined
      ? { step: 'word' as const, row, word }
      : { step: 'letter' as const, row, position, letter: word.charAt(position) }
  return { hint, clears, stranded: undefined }
}
