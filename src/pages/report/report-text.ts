import { boardsOf } from '../../core/boards-round.ts'
import { CLUE_SYMBOLS } from '../../core/clue-names.ts'
import { isoDate } from '../../core/days.ts'
import { guessCode } from '../../core/guess-code.ts'
import { guessStatus, rowsOf } from '../../core/guess-round.ts'
import { reverseCode } from '../../core/reverse-code.ts'
import { shownWords } from '../../core/reverse-round.ts'
import { perGame, type Round } from '../../core/round.ts'
import { type Clues, score } from '../../core/score.ts'
import { puzzleLabel } from '../../core/share-text.ts'
import { variantOf } from '../../core/variant.ts'
import type { Word } from '../../core/word.ts'
import type { Report } from '../../play/Report.tsx'
import { customHref, dayHref, practiceHref } from '../../routing/routes.ts'
import { MODE_NAMES, RULE_NAMES, VARIANT_NAMES } from '../../ui/wording.ts'

export interface Setting {
  readonly version: string
  /** Where the app is hosted, to which a route is added. */
  readonly address: string
}

const SUBJECTS: Record<Report['kind'], string> = {
  'missing-word': 'a missing word',
  'unwanted-word': 'a word that does not belong',
  'wrong-meaning': 'a wrong meaning',
  scoring: 'a scoring error',
  pair: 'a scoring error',
  contact: 'a message',
}

export function reportSubject(report: Report): string {
  return `Fivefold: ${SUBJECTS[report.kind]}`
}

/** The whole report. The player reads it, so it never spells out the answer of an unfinished Guess. */
export function reportText(report: Report, remark: string, { version, address }: Setting): string {
  const facts = [...factsOf(report, address), `Version: ${version}`]
  return [reportSubject(report), remark.trim(), facts.join('\n')].filter(Boolean).join('\n\n')
}

function factsOf(report: Report, address: string): string[] {
  switch (report.kind) {
    case 'contact':
      return []
    case 'pair':
      return [answerLine(report.answer), `Guess: ${scoredText(report.guess, report.answer)}`]
    case 'scoring': {
      const { round, row, entry, onBoard } = report
      const { board, tried, link } = gameFactsOf(round)
      return [
        `Puzzle: ${puzzleName(round)}`,
        `Rule: ${RULE_NAMES[round.rule]}`,
        ...board,
        `In question: ${onBoard === undefined ? '' : `board ${onBoard + 1}, `}row ${row + 1}${entry ? `, which refused ${tried(entry)}` : ''}`,
        `Link: ${address}${'day' in round.origin ? dayHref(variantOf(round), round.origin.day) : link()}`,
      ]
    }
    default:
      return [
        `Word: ${report.word.toUpperCase()}`,
        `In the word list: ${report.kind === 'missing-word' ? 'no' : 'yes'}`,
      ]
  }
}

function puzzleName(round: Round): string {
  const { origin } = round
  const dated = 'day' in origin ? ` ${puzzleLabel(origin)} (${isoDate(origin.day)})` : ''
  return `${VARIANT_NAMES[variantOf(round)]}, ${MODE_NAMES[origin.mode]}${dated}`
}

interface GameFacts {
  readonly board: readonly string[]
  /** A word that was refused. */
  tried(entry: Word): string
  /** To the bare puzzle: a friend's message, or their own guesses, are no part of a report. */
  link(): string
}

const answerLine = (answer: Word): string => `Answer: ${answer.toUpperCase()}`
const rowLine = (word: Word | undefined, clues: Clues, row: number): string =>
  `Row ${row + 1}: ${word?.toUpperCase() ?? '(empty)'} ${symbols(clues)}`

const gameFactsOf = perGame<GameFacts>({
  guess: (round) => ({
    board: [
      ...(guessStatus(round) === 'playing' ? [] : [answerLine(round.puzzle.answer)]),
      ...rowsOf(round).map(({ word, clues }, row) => rowLine(word, clues, row)),
    ],
    // Scoring it would be a free guess.
    tried: (entry) => entry.toUpperCase(),
    link: () => customHref('guess', guessCode({ answer: round.puzzle.answer, message: '' })),
  }),
  reverse: (round) => ({
    board: [
      answerLine(round.puzzle.answer),
      ...round.puzzle.rows.map((clues, row) => rowLine(shownWords(round)[row], clues, row)),
    ],
    tried: (entry) => scoredText(entry, round.puzzle.answer),
    link: () =>
      customHref('reverse', reverseCode({ puzzle: { ...round.puzzle, guesses: [] }, rule: round.rule })),
  }),
  boards: (round) => ({
    board: boardsOf(round).flatMap(({ answer, rows, status }, board) => [
      `Board ${board + 1}`,
      ...(status === 'playing' ? [] : [answerLine(answer)]),
      ...rows.map(({ word, clues }, row) => rowLine(word, clues, row)),
    ]),
    tried: (entry) => entry.toUpperCase(),
    link: () => practiceHref(variantOf(round)),
  }),
})

function scoredText(guess: Word, answer: Word): string {
  return `${guess.toUpperCase()} ${symbols(score(guess, answer))}`
}

function symbols(clues: Clues): string {
  return clues.map((clue) => CLUE_SYMBOLS[clue]).join('')
}
