import type { Lexicon } from '../../core/lexicon.ts'
import { pick, type Random } from '../../core/random.ts'
import { numberOfClues } from '../../core/reverse-code.ts'
import type { ReversePuzzle } from '../../core/reverse-round.ts'
import type { Rule } from '../../core/rules.ts'
import type { Clue, Clues } from '../../core/score.ts'
import { WORD_LENGTH, type Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import { type Candidate, type Candidates, candidatesAmong, mayFollow } from './candidates.ts'
import { wordsOf } from './completion.ts'
import { type Difficulty, measureDifficulty } from './difficulty.ts'

export interface Level {
  readonly rule: Rule
  readonly rows: readonly [fewest: number, most: number]
  /** Below this band a puzzle is trivial for the level, and above it unfair. */
  readonly effort: readonly [least: number, most: number]
}

export const LEVELS: Record<Rule, Level> = {
  free: { rule: 'free', rows: [3, 4], effort: [30, 150] },
  hard: { rule: 'hard', rows: [3, 4], effort: [180, 500] },
  strict: { rule: 'strict', rows: [3, 5], effort: [600, 3000] },
}

export interface Generated {
  readonly puzzle: ReversePuzzle
  /** The game that was played to make it: a solution in everyday words. */
  readonly game: readonly Word[]
  readonly difficulty: Difficulty
}

const GAMES_PER_ANSWER = 150
const MAX_DEAD_ENDS = 0.7
/** A row with few ✓ gives the memory little to hold on to, so it must not hang on one or two words. */
const MIN_WORDS_FOR_LOOSE_ROW = 3

const count = (clue: Clue, clues: Clues): number => clues.filter((other) => other === clue).length

const cluesOf = (candidate: Candidate): Clues => candidate.layout.row.clues

/** A puzzle for the first of `answers` that yields one. */
export function* generatePuzzle(
  lexicon: Lexicon,
  answers: readonly Word[],
  level: Level,
  random: Random,
): Search<Generated | undefined> {
  for (const answer of answers) {
    const everyday = candidatesAmong(lexicon, lexicon.everyday, answer)
    const openers = everyday.all.filter((candidate) => isOpener(candidate))
    const tried = new Set<string>()
    for (let attempt = 0; attempt < GAMES_PER_ANSWER; attempt++) {
      // The longest puzzles are tried first, since short games are far commoner.
      const [fewest, most] = level.rows
      const length = most - Math.floor((attempt / GAMES_PER_ANSWER) * (most - fewest + 1))
      const game = playGame(everyday, pick(openers, random), answer, length, random)
      const rows = game.map(cluesOf)
      const key = rows.map(numberOfClues).join()
      if (rows.length < length || tried.has(key) || !endsClose(rows)) continue
      tried.add(key)
      const difficulty = measureDifficulty(everyday, { answer, rows, rule: level.rule })
      if (suits(level, rows, difficulty))
        return { puzzle: { answer, rows, guesses: [] }, game: wordsOf(game), difficulty }
      yield
    }
    yield
  }
  return undefined
}

/** People open with five different letters, and seldom hit much. */
function isOpener(candidate: Candidate): boolean {
  const clues = cluesOf(candidate)
  return (
    count('absent', clues) >= 3 &&
    count('correct', clues) <= 1 &&
    new Set(candidate.word).size === WORD_LENGTH
  )
}

/** The misses of someone who heeds every clue and is a little unlucky. No two rows earn the same clues. */
function playGame(
  everyday: Candidates,
  opener: Candidate | undefined,
  answer: Word,
  length: number,
  random: Random,
): Candidate[] {
  const game: Candidate[] = []
  let possible = everyday.all
  for (let guess = opener; guess && game.length < length; ) {
    const played = guess
    game.push(played)
    possible = possible.filter((next) => next.word !== answer && mayFollow('strict', played, next))
    const shown = game.map((row) => numberOfClues(cluesOf(row)))
    const fresh = possible.filter((next) => !shown.includes(numberOfClues(cluesOf(next))))
    const ideas = Array.from({ length: length - game.length }, () => pick(fresh, random) ?? [])
    guess = ideas.flat().sort((a, b) => progress(a) - progress(b))[0]
  }
  return game
}

function progress(candidate: Candidate): number {
  return 2 * count('correct', cluesOf(candidate)) + count('present', cluesOf(candidate))
}

/** The step from the last miss to the answer must be believable. */
function endsClose(rows: readonly Clues[]): boolean {
  return rows.slice(-1).every((clues) => count('absent', clues) <= 2)
}

function suits(
  { effort: [least, most] }: Level,
  rows: readonly Clues[],
  { effort, deadEnds, variety }: Difficulty,
): boolean {
  const isFair = rows.every(
    (clues, row) => count('correct', clues) >= 3 || (variety[row] ?? 0) >= MIN_WORDS_FOR_LOOSE_ROW,
  )
  return isFair && deadEnds <= MAX_DEAD_ENDS && least <= effort && effort <= most
}
