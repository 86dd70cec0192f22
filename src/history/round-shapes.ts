import { type GuessRound, guessesOf, HELPS, MAX_GUESSES } from '../core/guess-round.ts'
import { MAX_REVERSE_ROWS, type ReverseRound } from '../core/reverse-round.ts'
import type { Round } from '../core/round.ts'
import { RULES } from '../core/rules.ts'
import { CLUES } from '../core/score.ts'
import { ALPHABET, isWord, WORD_LENGTH } from '../core/word.ts'
import { below, either, guardFor, isCount, isText, isTime, listOf, oneOf, shaped } from './guards.ts'

// What a stored round must look like. Its origin is checked as part of its key.

const start = { rule: oneOf(...RULES), startedAt: isTime }
const word = isWord
const at = isTime

const isGuessRound = guardFor<Omit<GuessRound, 'origin'>>()(
  shaped({
    game: oneOf('guess'),
    ...start,
    puzzle: shaped({ answer: word, message: isText }),
    moves: listOf(
      either(
        shaped({ kind: oneOf('guess'), word, at }),
        shaped({ kind: oneOf('help'), help: oneOf(...HELPS), at }),
      ),
    ),
  }),
)

const row = below(MAX_REVERSE_ROWS)
const moment = { at, elapsed: isCount }

const hint = either(
  shaped({ step: oneOf('check', 'rare'), deadEnds: listOf(row) }),
  shaped({ step: oneOf('letter'), row, position: below(WORD_LENGTH), letter: oneOf(...ALPHABET) }),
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

export function isRound(value: Pick<Round, 'origin'>): value is Round {
  if (isGuessRound(value)) return value.moves.length <= MAX_GUESSES || guessesOf(value).length <= MAX_GUESSES
  if (!isReverseRound(value)) return false
  const { rows, guesses } = value.puzzle
  return (
    row(rows.length - 1) &&
    rows.every((clues) => clues.length === WORD_LENGTH) &&
    [0, rows.length].includes(guesses.length)
  )
}
