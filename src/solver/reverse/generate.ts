import { inLanguage, type Language, languageTraits } from '../../core/language/language.ts'
import type { Lexicon } from '../../core/lexicon.ts'
import { pick, type Random } from '../../core/random.ts'
import { placedLetters, spellsRudeWord } from '../../core/reverse-given.ts'
import { progressOf } from '../../core/reverse-play.ts'
import type { ReversePuzzle } from '../../core/reverse-round.ts'
import type { Rule } from '../../core/rules.ts'
import type { Clues } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import { type Candidates, candidatesAmong, mayFollow } from './candidates.ts'
import { type ReverseGrid, wordsOf } from './completion.ts'
import { type Difficulty, effortAlone, measureDifficulty } from './difficulty.ts'
import { cluesOf, openersAmong, playGame } from './played-game.ts'

export interface Level {
  readonly rule: Rule
  /** How many rows to try for, in order of preference. */
  readonly lengths: readonly number[]
  /** Below this band a puzzle is trivial for the level, and above it unfair. */
  readonly effort: readonly [least: number, most: number]
}

const ROW_COUNTS: Record<Rule, readonly number[]> = { free: [4, 5], hard: [4, 5, 3], strict: [5, 4, 3] }

export function levelIn(language: Language, rule: Rule): Level {
  return { rule, lengths: ROW_COUNTS[rule], effort: languageTraits(language).reverseEfforts[rule] }
}

export interface Generated {
  readonly puzzle: ReversePuzzle
  /** The game that was played to make it: a solution in everyday words. */
  readonly game: readonly Word[]
  readonly difficulty: Difficulty
}

const GAMES_PER_LENGTH = 50
const MAX_DEAD_ENDS = 0.7
/** Hard and Strict must make a puzzle this many times harder than its rows alone would be. */
const MIN_RULE_FACTOR = 1.3
/** A row takes thought if the model player looks through this many words for it, with no rule in the way. */
const THOUGHTFUL_EFFORT = 30
/** A rough measure throws out most misfits for a fraction of the work. */
const ROUGH_ATTEMPTS = 5
const ROUGH_ERROR = 1.3

/** A puzzle for the first of `answers` that yields one. */
export function* generatePuzzle(
  lexicon: Lexicon,
  answers: readonly Word[],
  level: Level,
  random: Random,
): Search<Generated | undefined> {
  for (const answer of answers) {
    const everyday = candidatesAmong(lexicon, lexicon.everyday, answer)
    const openers = openersAmong(everyday)
    for (const length of level.lengths) {
      for (let attempt = 0; attempt < GAMES_PER_LENGTH; attempt++) {
        yield
        const opener = pick(openers, random)
        const game = opener && playGame(everyday, answer, opener, length, random)
        if (!game) continue
        const rows = game.map(cluesOf)
        if (rows.some((clues) => spellsRudeWord(placedLetters(answer, clues), lexicon.language))) continue
        const difficulty = difficultyIfSuited(everyday, { answer, rows, rule: level.rule }, level)
        if (difficulty)
          return {
            puzzle: { ...inLanguage(lexicon.language), answer, rows, guesses: [] },
            game: wordsOf(game),
            difficulty,
          }
      }
    }
  }
  return undefined
}

/** A word is hard to think of from few clues, so such a row needs several words that fit. */
function wordsNeeded(clues: Clues): number {
  return Math.min(3, Math.max(1, 8 - progressOf(clues)))
}

/** Whether the first words that come to mind are not enough, in the way that each level asks. */
const TAKES_THOUGHT: Record<Rule, (everyday: Candidates, rows: readonly Clues[]) => boolean> = {
  free: (everyday, rows) =>
    rows.some((clues) => clues.includes('present') && effortAlone(everyday, clues) >= THOUGHTFUL_EFFORT),
  hard: (everyday, rows) => commonestWordsClash('hard', everyday, rows),
  strict: (everyday, rows) => commonestWordsClash('strict', everyday, rows),
}

function commonestWordsClash(rule: Rule, everyday: Candidates, rows: readonly Clues[]): boolean {
  const commonest = rows.flatMap((clues) => everyday.earning(clues)[0] ?? [])
  return commonest.some((earlier, row) =>
    commonest.slice(row + 1).some((later) => !mayFollow(rule, earlier, later)),
  )
}

function difficultyIfSuited(everyday: Candidates, grid: ReverseGrid, level: Level): Difficulty | undefined {
  const { rows, rule } = grid
  if (rows.some((clues) => everyday.earning(clues).length < wordsNeeded(clues))) return undefined
  if (!TAKES_THOUGHT[rule](everyday, rows)) return undefined
  // With no rule and no two rows alike, every attempt costs the same.
  const unruled = measureDifficulty(everyday, { ...grid, rule: 'free' }, 1).effort
  const least = Math.max(level.effort[0], rule === 'free' ? 0 : unruled * MIN_RULE_FACTOR)
  const most = level.effort[1]
  if (unruled > most || least > most) return undefined
  const rough = measureDifficulty(everyday, grid, ROUGH_ATTEMPTS).effort
  if (rough < least / ROUGH_ERROR || rough > most * ROUGH_ERROR) return undefined

  const difficulty = measureDifficulty(everyday, grid)
  const { effort, deadEnds, variety } = difficulty
  const isFair =
    deadEnds <= MAX_DEAD_ENDS && rows.every((clues, row) => (variety[row] ?? 0) >= wordsNeeded(clues))
  return isFair && least <= effort && effort <= most ? difficulty : undefined
}
