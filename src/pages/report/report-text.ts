import { boardsOf } from '../../core/boards-round.ts'
import { CLUE_SYMBOLS } from '../../core/clue-names.ts'
import { isoDate } from '../../core/days.ts'
import { guessCode } from '../../core/guess-code.ts'
import { guessStatus, rowsOf } from '../../core/guess-round.ts'
import { inLanguage, languageOf, languageTraits } from '../../core/language/language.ts'
import { reverseCode } from '../../core/reverse-code.ts'
import { shownWords } from '../../core/reverse-round.ts'
import { perGame } from '../../core/round.ts'
import { type Clues, score } from '../../core/score.ts'
import { puzzleLabel } from '../../core/share-text.ts'
import { variantOf } from '../../core/variant.ts'
import type { Word } from '../../core/word.ts'
import type { Report } from '../../play/Report.tsx'
import { customHref, dayHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'

interface Release {
  readonly version: string
  /** Where the app is hosted, to which a route is added. */
  readonly address: string
}

/** The whole report. The player reads it, so it never spells out the answer of an unfinished Guess. */
export function reportText(report: Report, remark: string, { version, address }: Release): string {
  const facts = [...factsOf(report, address), text.report.lines.version(version)]
  return [text.report.subjects[report.kind], remark.trim(), facts.join('\n')].filter(Boolean).join('\n\n')
}

function factsOf(report: Report, address: string): string[] {
  const { lines } = text.report
  switch (report.kind) {
    case 'contact':
      return []
    case 'pair':
      return [answerLine(report.answer), lines.guess(scoredText(report.guess, report.answer))]
    case 'scoring': {
      const { round, row, entry, onBoard } = report
      const { board, tried, link } = gameFactsOf(round)
      const { origin } = round
      const dated = 'day' in origin ? { number: puzzleLabel(origin), date: isoDate(origin.day) } : undefined
      const href = 'day' in origin ? dayHref(variantOf(round), origin.day) : link?.()
      return [
        lines.puzzle(variantOf(round), origin.mode, dated),
        lines.rule(round.rule),
        ...board,
        lines.inQuestion(row + 1, onBoard === undefined ? undefined : onBoard + 1, entry && tried(entry)),
        ...(href ? [lines.link(address + href)] : []),
      ]
    }
    default:
      return [
        lines.word(report.word.toUpperCase()),
        ...(report.language ? [lines.language(languageTraits(report.language).name)] : []),
        lines.isListed(report.kind !== 'missing-word'),
      ]
  }
}

interface GameFacts {
  readonly board: readonly string[]
  /** A word that was refused. */
  tried(entry: Word): string
  /** To the bare puzzle: a friend's message, or their own guesses, are no part of a report. Boards has none. */
  link?(): string
}

const answerLine = (answer: Word): string => text.report.lines.answer(answer.toUpperCase())
const rowLine = (word: Word | undefined, clues: Clues, row: number): string =>
  text.report.lines.row(row + 1, word?.toUpperCase(), symbols(clues))

const gameFactsOf = perGame<GameFacts>({
  guess: (round) => ({
    board: [
      ...(guessStatus(round) === 'playing' ? [] : [answerLine(round.puzzle.answer)]),
      ...rowsOf(round).map(({ word, clues }, row) => rowLine(word, clues, row)),
    ],
    // Scoring it would be a free guess.
    tried: (entry) => entry.toUpperCase(),
    link: () =>
      customHref(
        'guess',
        guessCode({ ...inLanguage(languageOf(round.puzzle)), answer: round.puzzle.answer, message: '' }),
      ),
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
      text.report.lines.board(board + 1),
      ...(status === 'playing' ? [] : [answerLine(answer)]),
      ...rows.map(({ word, clues }, row) => rowLine(word, clues, row)),
    ]),
    tried: (entry) => entry.toUpperCase(),
  }),
})

function scoredText(guess: Word, answer: Word): string {
  return `${guess.toUpperCase()} ${symbols(score(guess, answer))}`
}

function symbols(clues: Clues): string {
  return clues.map((clue) => CLUE_SYMBOLS[clue]).join('')
}
