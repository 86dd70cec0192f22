import { type BoardsRound, boardsGuesses, guessesAllowed } from '../core/boards-round.ts'
import { type GuessRound, guessesOf, HELPS, MAX_GUESSES } from '../core/guess-round.ts'
import { alphabetOf, languageOf, parseLanguage } from '../core/language/language.ts'
import { MAX_REVERSE_ROWS, type ReverseRound } from '../core/reverse-round.ts'
import { perGame, type Round, statusOf } from '../core/round.ts'
import { RULES } from '../core/rules.ts'
import { CLUES } from '../core/score.ts'
import { traitsOf, variantOf } from '../core/variant.ts'
import { isWordIn, WORD_LENGTH, type Word } from '../core/word.ts'
import { below, either, guardFor, isCount, isText, isTime, listOf, oneOf, shaped } from './guards.ts'
import { keyOfRound, keyOfSlot, parseKey } from './keys.ts'
import { merge } from './merge.ts'
import type { Kind, Unread } from './store.ts'

// What a stored round must look like. Its origin is checked as part of its key.

/** Earlier releases would take a round of version 2 for English. */
const LANGUAGE_VERSION = 3

const start = { rule: oneOf(...RULES), startedAt: isTime }
/** Its letters are checked once the round's language is known. */
const word = (value: unknown): value is Word => isText(value)
const at = isTime

const isGuessRound = guardFor<Omit<GuessRound, 'origin'>>()(
  shaped({
    game: oneOf('guess'),
    ...start,
    puzzle: shaped({ answer: word, message: isText }),
    moves: listOf(
      either(
        shaped({ kind: oneOf('guess'), word: word, at }),
        shaped({ kind: oneOf('help'), help: oneOf(...HELPS), at }),
      ),
    ),
  }),
)

const row = below(MAX_REVERSE_ROWS)
const moment = { at, elapsed: isCount }

const hint = either(
  shaped({ step: oneOf('check', 'rare'), deadEnds: listOf(row) }),
  shaped({ step: oneOf('letter'), row, position: below(WORD_LENGTH), letter: isText }),
  shaped({ step: oneOf('word'), row, word }),
)

const isReverseRound = guardFor<Omit<ReverseRound, 'origin'>>()(
  shaped({
    game: oneOf('reverse'),
    ...start,
    puzzle: shaped({ answer: word, rows: listOf(listOf(oneOf(...CLUES))), guesses: listOf(word) }),
    moves: listOf(
      either(
        shaped({ kind: oneOf('fill'), row, word, ...moment }),
        shaped({ kind: oneOf('clear'), row, ...moment }),
        shaped({ kind: oneOf('undo'), ...moment }),
        shaped({ kind: oneOf('hint'), hint, ...moment }),
        shaped({ kind: oneOf('give-up'), solution: listOf(word), ...moment }),
      ),
    ),
  }),
)

const isBoardsRound = guardFor<Omit<BoardsRound, 'origin'>>()(
  shaped({
    game: oneOf('boards'),
    ...start,
    rule: oneOf('free'),
    puzzle: shaped({ answers: listOf(word) }),
    moves: listOf(shaped({ kind: oneOf('guess'), word, at })),
  }),
)

/** Whether they are all words of the round's language and length. */
function areWordsOf(
  round: Round,
  words: readonly string[],
  length: number = traitsOf(variantOf(round)).length,
): boolean {
  const alphabet = alphabetOf(languageOf(round.puzzle))
  return words.every((word) => isWordIn(alphabet, word, length))
}

/** Throws for a game that does not exist. */
const isWellFormed = perGame<boolean>({
  guess(round) {
    if (!isGuessRound(round)) return false
    const guesses = guessesOf(round)
    const { clue = '', maker = '' } = round.puzzle
    return (
      [clue, maker].every(isText) &&
      guesses.length <= MAX_GUESSES &&
      areWordsOf(round, [round.puzzle.answer, ...guesses])
    )
  },
  reverse(round) {
    if (!isReverseRound(round)) return false
    const { answer, rows, guesses } = round.puzzle
    const told = round.moves.map((move) => (move.kind === 'hint' ? move.hint : move))
    const words = told.flatMap((each) =>
      'word' in each ? each.word : 'solution' in each ? each.solution : [],
    )
    const letters = told.flatMap((each) => ('letter' in each ? each.letter : []))
    return (
      areWordsOf(round, [answer, ...guesses, ...words]) &&
      areWordsOf(round, letters, 1) &&
      row(rows.length - 1) &&
      rows.every((clues) => clues.length === WORD_LENGTH) &&
      [0, rows.length].includes(guesses.length)
    )
  },
  boards(round) {
    if (!isBoardsRound(round)) return false
    const { answers } = round.puzzle
    return (
      areWordsOf(round, [...answers, ...boardsGuesses(round)]) &&
      new Set(answers).size === answers.length &&
      round.moves.length <= guessesAllowed(answers.length)
    )
  },
})

/** The oldest version that holds the round, so that the releases that could have made it can still read it. */
function versionAt(key: string): number {
  if (/^[a-z]{2}-/.test(key)) return LANGUAGE_VERSION
  return /^(guess|reverse)\/(?!custom\/.[^1])/.test(key) ? 1 : 2
}

export function recordOf(round: Round): Round & { readonly version: number } {
  return { version: versionAt(keyOfRound(round)), ...round }
}

export function readRecord(value: unknown, slot?: string): Round | Unread {
  const { version, game, origin, puzzle, rule, startedAt, moves } = Object(value) as Round & {
    version: number
  }
  let key = slot && keyOfSlot(slot)
  try {
    const round = { game, origin, puzzle, rule, startedAt, moves } as Round
    const ownKey = keyOfRound(round)
    key ??= ownKey
    // Only a real variant and origin make a key that can be read back.
    const isOfItsVersion = version === versionAt(key) || (version === 1 && versionAt(key) === 2)
    const named = key === ownKey && isOfItsVersion && parseKey(key)
    if (named && isWellFormed(round)) return { ...round, origin: named.origin }
  } catch {
    // Anything at all may be stored.
  }
  // A later release may have more languages.
  const { language } = Object(puzzle) as { language: unknown }
  if (version === LANGUAGE_VERSION && isText(language) && !parseLanguage(language)) return 'newer'
  return isCount(version) && version > (key ? versionAt(key) : 1) ? 'newer' : 'unreadable'
}

export const ROUNDS: Kind<Round> = {
  prefix: '',
  keyOf: keyOfRound,
  recordOf,
  read: readRecord,
  merge,
  isInPlay: (round) => statusOf(round) === 'playing',
}
