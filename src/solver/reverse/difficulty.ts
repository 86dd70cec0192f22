import { pick, seededRandom } from '../../core/random.ts'
import type { Clues } from '../../core/score.ts'
import { POSITIONS } from '../../core/word.ts'
import { type Candidate, type Candidates, goingWithAll } from './candidates.ts'
import type { ReverseGrid } from './completion.ts'

// A model player knows the everyday words and plans nothing. It works up from the answer. For each row it
// looks through the words that have the row's ✓ letters, in random order, and plays the first that is
// taken. At a dead end it starts again.

const ATTEMPTS = 48

export interface Difficulty {
  /** The figure: how many words the model player looks through for each solve. */
  readonly effort: number
  /** The share of its attempts that meet a dead end. */
  readonly deadEnds: number
  /** For each row, how many different words its solves had there. */
  readonly variety: readonly number[]
}

/** `everyday` holds the everyday words alone. The same grid always gets the same figures. */
export function measureDifficulty(
  everyday: Candidates,
  { rows, rule }: ReverseGrid,
  attempts = ATTEMPTS,
): Difficulty {
  const random = seededRandom(1)
  const upwards = rows
    .map((clues, row) => ({ row, open: everyday.earning(clues), pool: poolSize(everyday, clues) }))
    .reverse()
  const seen = rows.map(() => new Set<Candidate | undefined>())
  let looks = 0
  let solves = 0
  for (let attempt = 0; attempt < attempts; attempt++) {
    const board: (Candidate | undefined)[] = rows.map(() => undefined)
    const solved = upwards.every(({ row, open, pool }) => {
      const taken = goingWithAll(rule, open, row, board)
      looks += (pool + 1) / (taken.length + 1)
      board[row] = pick(taken, random)
      return taken.length > 0
    })
    if (!solved) continue
    solves++
    for (const [row, words] of seen.entries()) words.add(board[row])
  }
  return {
    // With no solve at all, the true figure is only known to be larger.
    effort: Math.round(looks / Math.max(solves, 1)),
    deadEnds: 1 - solves / attempts,
    variety: seen.map((words) => words.size),
  }
}

/** How many words the model player looks through for one row, with no other row to heed. */
export function effortAlone(everyday: Candidates, clues: Clues): number {
  return (poolSize(everyday, clues) + 1) / (everyday.earning(clues).length + 1)
}

function poolSize({ groups }: Candidates, clues: Clues): number {
  const placed = POSITIONS.filter((position) => clues[position] === 'correct')
  return groups
    .filter(([first]) => placed.every((position) => first?.layout.row.clues[position] === 'correct'))
    .reduce((size, group) => size + group.length, 0)
}
