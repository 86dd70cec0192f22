import { fitting } from '../../core/groups.ts'
import type { Lexicon } from '../../core/lexicon.ts'
import { scoredRow } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import { type Estimate, Estimator } from './estimate.ts'

/** As much of a round as the coach needs. */
export interface PlayedBoards {
  readonly answers: readonly Word[]
  readonly guesses: readonly Word[]
}

/** One board after a guess. Boards count from 0. */
export interface BoardAfter {
  readonly board: number
  /** The likely answers that still fit; none once it is solved. */
  readonly left: number
  /** The commonest of them that may be shown. */
  readonly words: readonly Word[]
}

/** The one word that was left on a board. */
export interface LastWord {
  readonly board: number
  readonly word: Word
  /** No other accepted word fitted. Else it was only the last likely one. */
  readonly isCertain: boolean
}

export interface GuessReview {
  readonly word: Word
  /** The boards that it was scored on. */
  readonly boards: readonly BoardAfter[]
  /** Set if the guess was a board's last word. */
  readonly taken: LastWord | undefined
  /** Set if a board had a last word, and the guess neither took one nor solved a board. */
  readonly passedOver: LastWord | undefined
  /** An everyday word with a clearly better estimate. A word passed over takes its place. */
  readonly better: { readonly rival: Estimate; readonly played: Estimate } | undefined
}

const WORDS_SHOWN = 12

/** In guesses for each unsolved board. A smaller gap is within the estimate's own error. */
const CLEARLY_BETTER = 0.08

interface OpenBoard {
  readonly board: number
  readonly answer: Word
  readonly likely: readonly Word[]
  readonly accepted: readonly Word[]
}

export function* coachBoards(lexicon: Lexicon, { answers, guesses }: PlayedBoards): Search<GuessReview[]> {
  const likely = [...new Set([...lexicon.likely, ...answers])]
  const accepted = [...new Set([...lexicon.accepted, ...answers])]
  const hopefuls = [...new Set([...lexicon.everyday, ...guesses])]
  const estimator = new Estimator(hopefuls, likely)
  const betterThan = (word: Word, turn: number, open: readonly OpenBoard[]): GuessReview['better'] => {
    const estimates = estimator.estimates(open.map((board) => board.likely))
    const played = estimates[hopefuls.indexOf(word)] as Estimate
    const earlier = guesses.slice(0, turn)
    const rival = estimates
      .filter((each) => lexicon.isEveryday(each.word) && !earlier.includes(each.word))
      // It must also be ahead in a figure that the player is shown.
      .filter((each) => each.wordsLeft < played.wordsLeft || each.solves > played.solves)
      .reduce((best, each) => (each.cost < best.cost ? each : best), played)
    return played.cost - rival.cost >= CLEARLY_BETTER * open.length ? { rival, played } : undefined
  }
  const reviews: GuessReview[] = []
  let open: OpenBoard[] = answers.map((answer, board) => ({ board, answer, likely, accepted }))
  for (const [turn, word] of guesses.entries()) {
    yield
    const lastWords = lastWordsOn(open)
    const taken = lastWords.find((last) => last.word === word)
    const passedOver = open.some(({ answer }) => answer === word) ? undefined : lastWords[0]
    // A last word has to be played some time, and the sooner it is, the sooner its clues help.
    const better = lastWords.length > 0 ? undefined : betterThan(word, turn, open)
    const after = open.map((board) => narrowed(board, word))
    const boards = after.map(({ board, likely }) => ({
      board,
      left: likely.length,
      words: likely.filter((each) => lexicon.maySuggest(each)).slice(0, WORDS_SHOWN),
    }))
    reviews.push({ word, boards, taken, passedOver, better })
    open = after.filter(({ answer }) => answer !== word)
  }
  return reviews
}

function narrowed(board: OpenBoard, guess: Word): OpenBoard {
  if (guess === board.answer) return { ...board, likely: [], accepted: [] }
  const rows = [scoredRow(guess, board.answer)]
  return { ...board, likely: fitting(board.likely, rows), accepted: fitting(board.accepted, rows) }
}

/** The certain ones first. */
function lastWordsOn(open: readonly OpenBoard[]): LastWord[] {
  return open
    .filter(({ likely }) => likely.length === 1)
    .map(({ board, answer, accepted }) => ({ board, word: answer, isCertain: accepted.length === 1 }))
    .sort((a, b) => Number(b.isCertain) - Number(a.isCertain))
}
