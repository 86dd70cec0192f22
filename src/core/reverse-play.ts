import { alphabetOf, languageOf } from './language/language.ts'
import type { Origin } from './origin.ts'
import {
  type Filling,
  fillingOf,
  type Hint,
  type Moment,
  type ReverseAction,
  type ReversePuzzle,
  type ReverseRound,
  reverseStatus,
  standingChanges,
} from './reverse-round.ts'
import { type Breach, findBreach, type Rule } from './rules.ts'
import { CLUES, type Clues, sameClues, score, scoredRow } from './score.ts'
import { isWordIn, type Word } from './word.ts'

/** A breach between two rows. `breach.row` is the upper one, and `later` the lower. */
export type Clash = { kind: 'clash'; breach: Breach; later: number }

export type ReverseRefusal =
  | { kind: 'incomplete' }
  | { kind: 'not-accepted'; word: Word }
  | { kind: 'wrong-clues'; word: Word; earned: Clues }
  | Clash

export type ReverseOutcome =
  { kind: 'played'; round: ReverseRound } | { kind: 'refused'; refusal: ReverseRefusal }

/** A hint, and the dead ends to clear before it holds. */
export interface Advice {
  readonly hint: Hint
  readonly clears: readonly number[]
}

export function newReverseRound(origin: Origin, puzzle: ReversePuzzle, rule: Rule): ReverseRound {
  return { game: 'reverse', origin, puzzle, rule, startedAt: 0, moves: [] }
}

/** How much a row has found: two for each ✓ and one for each ↔. */
export function progressOf(clues: Clues): number {
  return clues.reduce((sum, clue) => sum + CLUES.indexOf(clue), 0)
}

/**
 * The open row that a good player takes next: the one that has found most, and of equals the lowest. Few words
 * earn it, so it should choose before the other rows narrow it further.
 */
export function rowToPlay(rows: readonly Clues[], filling: Filling): number | undefined {
  const progress = rows.map((clues, row) => (filling[row] ? -1 : progressOf(clues)))
  const most = Math.max(...progress)
  return most < 0 ? undefined : progress.lastIndexOf(most)
}

/** How `word` in `row` would clash with a word that stands above or below it. */
export function findClash(
  rule: Rule,
  answer: Word,
  filling: Filling,
  row: number,
  word: Word,
): Clash | undefined {
  const above = filling.slice(0, row).map((other) => other && scoredRow(other, answer))
  const breach = findBreach(rule, above, word)
  if (breach) return { kind: 'clash', breach, later: row }
  const alone = [...above.map(() => undefined), scoredRow(word, answer)]
  for (const [later, other] of filling.entries()) {
    const breachBelow = later > row && other && findBreach(rule, alone, other)
    if (breachBelow) return { kind: 'clash', breach: breachBelow, later }
  }
  return undefined
}

/** Puts `entry` in `row`, in place of any word there. A finished round stays as it is. */
export function fillRow(
  round: ReverseRound,
  row: number,
  entry: string,
  moment: Moment,
  isAccepted: (word: Word) => boolean,
): ReverseOutcome {
  const refused = (refusal: ReverseRefusal): ReverseOutcome => ({ kind: 'refused', refusal })
  const { answer, rows } = round.puzzle
  const wanted = rows[row]
  if (!wanted) throw new RangeError(`This puzzle has no row ${row + 1}.`)
  if (!isWordIn(alphabetOf(languageOf(round.puzzle)), entry, answer.length))
    return refused({ kind: 'incomplete' })
  if (entry !== answer && !isAccepted(entry)) return refused({ kind: 'not-accepted', word: entry })
  const earned = score(entry, answer)
  if (!sameClues(earned, wanted)) return refused({ kind: 'wrong-clues', word: entry, earned })
  const filling = fillingOf(round)
  const clash = findClash(round.rule, answer, filling, row, entry)
  if (clash) return refused(clash)
  if (filling[row] === entry) return { kind: 'played', round }
  return { kind: 'played', round: withMove(round, { kind: 'fill', row, word: entry }, moment) }
}

/** The round with every open row's draft played, if that wins it. Otherwise the round as it is. */
export function finishWithDrafts(
  round: ReverseRound,
  drafts: readonly string[],
  moment: Moment,
  isAccepted: (word: Word) => boolean,
): ReverseRound {
  let finished = round
  for (const [row, word] of fillingOf(round).entries()) {
    if (word) continue
    const outcome = fillRow(finished, row, drafts[row] ?? '', moment, isAccepted)
    if (outcome.kind === 'refused') return round
    finished = outcome.round
  }
  return finished
}

export function clearRow(round: ReverseRound, row: number, moment: Moment): ReverseRound {
  return fillingOf(round)[row] ? withMove(round, { kind: 'clear', row }, moment) : round
}

/** The row that an undo would change, if there is anything to undo. */
export function rowToUndo(round: ReverseRound): number | undefined {
  return standingChanges(round).at(-1)?.row
}

export function undo(round: ReverseRound, moment: Moment): ReverseRound {
  return rowToUndo(round) === undefined ? round : withMove(round, { kind: 'undo' }, moment)
}

export function takeHint(round: ReverseRound, { hint, clears }: Advice, moment: Moment): ReverseRound {
  const cleared = clears.reduce((before, row) => clearRow(before, row, moment), round)
  const hinted = withMove(cleared, { kind: 'hint', hint }, moment)
  if (hint.step !== 'word') return hinted
  return withMove(hinted, { kind: 'fill', row: hint.row, word: hint.word }, moment)
}

export function giveUp(round: ReverseRound, solution: readonly Word[], moment: Moment): ReverseRound {
  return withMove(round, { kind: 'give-up', solution }, moment)
}

export function hintsOf(round: ReverseRound): Hint[] {
  return round.moves.flatMap((move) => (move.kind === 'hint' ? [move.hint] : []))
}

/** A dead end that a hint named, so far as it is still on the board. */
export interface Warning {
  readonly rows: readonly number[]
  /** The words that stood when the hint was given, and still do. */
  readonly filling: Filling
}

export function standingWarning(round: ReverseRound): Warning | undefined {
  const latest = round.moves.findLastIndex((move) => move.kind === 'hint' && 'deadEnds' in move.hint)
  const move = round.moves[latest]
  if (move?.kind !== 'hint' || move.hint.step !== 'check') return undefined
  const now = fillingOf(round)
  const filling = fillingOf({ ...round, moves: round.moves.slice(0, latest) }).map((word, row) =>
    word === now[row] ? word : undefined,
  )
  const rows = move.hint.deadEnds.filter((row) => filling[row])
  return rows.length > 0 ? { rows, filling } : undefined
}

/** The open row, other than `row`, that would take `entry`. */
export function otherRowFor(round: ReverseRound, row: number, entry: Word): number | undefined {
  const { answer, rows } = round.puzzle
  const filling = fillingOf(round)
  const earned = score(entry, answer)
  return [...rows.keys()].find(
    (other) =>
      other !== row &&
      !filling[other] &&
      sameClues(earned, rows[other] ?? []) &&
      !findClash(round.rule, answer, filling, other, entry),
  )
}

/** Whether a hint has vouched for, or warned of, the board as it stands. */
export function isChecked({ moves }: ReverseRound): boolean {
  const [before, last] = [moves.at(-2), moves.at(-1)]
  const filledByHint = last?.kind === 'fill' && before?.kind === 'hint' && before.hint.step === 'word'
  return filledByHint || last?.kind === 'hint'
}

function withMove(round: ReverseRound, action: ReverseAction, { at, elapsed }: Moment): ReverseRound {
  if (reverseStatus(round) !== 'playing') return round
  const move = { ...action, at, elapsed: Math.round(elapsed) }
  return { ...round, startedAt: round.moves[0]?.at ?? at, moves: [...round.moves, move] }
}
