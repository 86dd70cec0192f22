import { array, check, custom, type GenericSchema, literal, object, picklist, pipe, union } from 'valibot'
import { MAX_REVERSE_ROWS, type ReverseMove, type ReversePuzzle } from '../core/reverse-round.ts'
import { CLUES } from '../core/score.ts'
import { ALPHABET, isWord, WORD_LENGTH, type Word } from '../core/word.ts'

const below = (limit: number): GenericSchema<number> =>
  custom<number>((value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) < limit)

const word = custom<Word>(isWord)
const row = below(MAX_REVERSE_ROWS)
const moment = { at: custom<number>(Number.isFinite), elapsed: below(Number.POSITIVE_INFINITY) }

export const reversePuzzleSchema: GenericSchema<ReversePuzzle> = pipe(
  object({ answer: word, rows: array(array(picklist(CLUES))), guesses: array(word) }),
  check(
    ({ rows, guesses }) =>
      rows.length > 0 &&
      rows.length <= MAX_REVERSE_ROWS &&
      rows.every((clues) => clues.length === WORD_LENGTH) &&
      [0, rows.length].includes(guesses.length),
  ),
)

const hint = union([
  object({ step: picklist(['check', 'rare']), deadEnds: array(row) }),
  object({ step: literal('letter'), row, position: below(WORD_LENGTH), letter: picklist([...ALPHABET]) }),
  object({ step: literal('word'), row, word }),
])

export const reverseMoveSchema: GenericSchema<ReverseMove> = union([
  object({ kind: literal('fill'), row, word, ...moment }),
  object({ kind: literal('clear'), row, ...moment }),
  object({ kind: literal('undo'), ...moment }),
  object({ kind: literal('hint'), hint, ...moment }),
  object({ kind: literal('give-up'), solution: array(word), ...moment }),
])
