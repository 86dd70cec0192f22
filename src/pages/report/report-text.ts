import { CLUE_SYMBOLS } from '../../core/clue-names.ts'
import { isoDate } from '../../core/days.ts'
import { guessCode } from '../../core/guess-code.ts'
import { guessStatus, rowsOf } from '../../core/guess-round.ts'
import { reverseCode } from '../../core/reverse-code.ts'
import { shownWords } from '../../core/reverse-round.ts'
import type { Round } from '../../core/round.ts'
import { type Clues, score } from '../../core/score.ts'
import { puzzleLabel } from '../../core/share-text.ts'
import type { Word } from '../../core/word.ts'
import { customHref, dayHref } from '../../play/routes.ts'
import { GAME_NAMES, MODE_NAMES, RULE_NAMES } from '../../ui/wording.ts'
import { isAccepted } from '../../words/accepted.ts'
import type { Report } from './report.ts'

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
      return [`Answer: ${report.answer.toUpperCase()}`, `Guess: ${scoredText(report.guess, report.answer)}`]
    case 'scoring': {
      const { round, row, entry } = report
      // Scoring a refused word in Guess would be a free guess.
      const tried =
        entry && (round.game === 'guess' ? entry.toUpperCase() : scoredText(entry, round.puzzle.answer))
      return [
        `Puzzle: ${puzzleName(round)}`,
        `Rule: ${RULE_NAMES[round.rule]}`,
        ...boardLines(round),
        `In question: row ${row + 1}${tried ? `, which refused ${tried}` : ''}`,
        `Link: ${address}${puzzleHref(round)}`,
      ]
    }
    default:
      return [
        `Word: ${report.word.toUpperCase()}`,
        `In the word list: ${isAccepted(report.word) ? 'yes' : 'no'}`,
      ]
  }
}

function puzzleName({ game, origin }: Round): string {
  const dated = 'day' in origin ? ` ${puzzleLabel(origin)} (${isoDate(origin.day)})` : ''
  return `${GAME_NAMES[game]}, ${MODE_NAMES[origin.mode]}${dated}`
}

function boardLines(round: Round): string[] {
  const answer = `Answer: ${round.puzzle.answer.toUpperCase()}`
  const line = (word: Word | undefined, clues: Clues, row: number): string =>
    `Row ${row + 1}: ${word?.toUpperCase() ?? '(empty)'} ${symbols(clues)}`
  if (round.game === 'reverse') {
    const words = shownWords(round)
    return [answer, ...round.puzzle.rows.map((clues, row) => line(words[row], clues, row))]
  }
  const rows = rowsOf(round).map(({ word, clues }, row) => line(word, clues, row))
  return guessStatus(round) === 'playing' ? rows : [answer, ...rows]
}

/** A link to the bare puzzle: a friend's message, or their own guesses, are no part of a report. */
function puzzleHref(round: Round): string {
  if ('day' in round.origin) return dayHref(round.game, round.origin.day)
  return customHref(
    round.game,
    round.game === 'guess'
      ? guessCode({ ...round.puzzle, message: '' })
      : reverseCode({ puzzle: { ...round.puzzle, guesses: [] }, rule: round.rule }),
  )
}

function scoredText(guess: Word, answer: Word): string {
  return `${guess.toUpperCase()} ${symbols(score(guess, answer))}`
}

function symbols(clues: Clues): string {
  return clues.map((clue) => CLUE_SYMBOLS[clue]).join('')
}
