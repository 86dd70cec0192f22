import { type BoardsRound, boardsStatus } from '../../core/boards-round.ts'
import { text } from '../../text/text.ts'
import type { Estimate, GuessReview } from '../../worker/boards-jobs.ts'

const sentences = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(' ')

export function boardsVerdict(reviews: readonly GuessReview[], round: BoardsRound): string {
  const { coach } = text.boards
  const waited = reviews.flatMap(({ passedOver }, turn) => (passedOver ? turn + 1 : []))
  const bettered = reviews.flatMap(({ better }, turn) => (better ? turn + 1 : []))
  return (
    sentences(
      waited.length > 0 && coach.waited(waited),
      bettered.length > 0 && coach.wouldChange(bettered, waited.length > 0),
    ) || sentences(coach.noBetterGuess, boardsStatus(round) === 'won' && coach.wellPlayed)
  )
}

export function guessVerdict({ boards, taken, passedOver, better }: GuessReview, turn: number): string {
  const { coach } = text.boards
  if (passedOver) return coach.passedOver(passedOver)
  if (taken) return coach.taken(taken)
  const solved = boards.find(({ left }) => left === 0)
  return (
    sentences(
      solved && coach.solvedBoard(solved.board + 1),
      better && comparison(better.rival, better.played),
    ) || (turn === 0 ? coach.soundOpener : coach.noBetterWord)
  )
}

function comparison(better: Estimate, played: Estimate): string {
  const left = ({ wordsLeft }: Estimate): string => text.formats.number(wordsLeft, wordsLeft < 10 ? 1 : 0)
  // A word can win on one board at most, as the answers differ.
  const chance = ({ solves }: Estimate): number => Math.min(99, Math.round(100 * solves))
  const leavesFewer = better.wordsLeft < played.wordsLeft && left(better) !== left(played)
  return text.boards.coach.better(
    better.word.toUpperCase(),
    leavesFewer ? [left(better), left(played)] : undefined,
    chance(better) > chance(played) + 2 ? [chance(better), chance(played)] : undefined,
  )
}
