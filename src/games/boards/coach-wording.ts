import { type BoardsRound, boardsStatus } from '../../core/boards-round.ts'
import { figure, listed } from '../../ui/wording.ts'
import type { Estimate, GuessReview, LastWord } from '../../worker/boards-jobs.ts'

export function roundVerdict(reviews: readonly GuessReview[], round: BoardsRound): string {
  const turnsWhere = (test: (review: GuessReview) => unknown): number[] =>
    reviews.flatMap((review, turn) => (test(review) ? [turn + 1] : []))
  const named = (turns: number[]): string => `${turns.length > 1 ? 'guesses' : 'guess'} ${listed(turns)}`
  const waited = turnsWhere((review) => review.passedOver)
  const bettered = turnsWhere((review) => review.better)
  const points = [
    waited.length > 0 &&
      `A board was down to one likely word before ${named(waited)}. Play such a word at once: it needs a guess anyway.`,
    bettered.length > 0 &&
      `The coach would have changed ${named(bettered)}${waited.length > 0 ? ' too' : ''}.`,
  ].filter(Boolean)
  if (points.length > 0) return points.join(' ')
  return `The coach found no clearly better guess.${boardsStatus(round) === 'won' ? ' Well played.' : ''}`
}

export function guessVerdict({ boards, taken, passedOver, better }: GuessReview, turn: number): string {
  if (passedOver) return `Before this guess, ${lastWordText(passedOver)} It was the word to play.`
  if (taken) return `${lastWordText(taken)} You took it.`
  const solved = boards.find(({ left }) => left === 0)
  const hit = solved ? `It solved board ${solved.board + 1}. ` : ''
  if (better) return hit + betterText(better.rival, better.played)
  return hit || (turn === 0 ? 'A sound opener.' : 'No everyday word looks clearly better.')
}

function lastWordText({ board, word, isCertain }: LastWord): string {
  return isCertain
    ? `${word.toUpperCase()} was certain on board ${board + 1}: no other word fitted.`
    : `${word.toUpperCase()} was the only likely answer on board ${board + 1}.`
}

function betterText(better: Estimate, played: Estimate): string {
  const [left, yoursLeft] = [better, played].map(({ wordsLeft }) =>
    wordsLeft < 10 ? wordsLeft.toFixed(1) : figure(Math.round(wordsLeft)),
  )
  // A word can win on one board at most, as the answers differ.
  const [chance = 0, yourChance = 0] = [better, played].map(({ solves }) =>
    Math.min(99, Math.round(100 * solves)),
  )
  const gains = [
    better.wordsLeft < played.wordsLeft &&
      left !== yoursLeft &&
      `leaves about ${left} words on average, against your ${yoursLeft}`,
    chance > yourChance + 2 && `solves a board about ${chance}% of the time, against your ${yourChance}%`,
  ].filter(Boolean)
  return `${better.word.toUpperCase()} looks better${gains.length > 0 ? `: it ${gains.join(', and ')}` : ''}.`
}
