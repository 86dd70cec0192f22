import { isWon, type PlayedRound } from '../../core/played-round.ts'
import { isSolved } from '../../core/score.ts'
import { counted, figure, numberWord } from '../../ui/wording.ts'
import type { Line, Option, Review, RowReview } from '../../worker/guess-jobs.ts'

/** With hindsight the coach counts more than the likely answers, and must not call them that. */
export function countedNoun({ hindsight }: Pick<Review, 'hindsight'>): string {
  return hindsight ? 'candidate' : 'likely answer'
}

export function percentText(share: number): string {
  return `${Math.round(100 * share)}%`
}

/** Where a guess leads with good play, on average and itself included. It never promises a win. */
export function outlookText({ guesses, winChance }: Option): string {
  const finish = `${guesses.toFixed(2)} guesses to finish`
  return winChance < 1 ? `${finish}, loses ${percentText(1 - winChance)}` : finish
}

export function skillName(skill: number): string {
  if (skill === 100) return 'perfect'
  if (skill >= 90) return 'sharp'
  if (skill >= 75) return 'good'
  return skill >= 50 ? 'fair' : 'costly'
}

export function luckName(luck: number): string {
  if (luck >= 85) return 'very lucky'
  if (luck > 60) return 'lucky'
  if (luck >= 40) return 'about even'
  return luck > 15 ? 'unlucky' : 'very unlucky'
}

export function luckText({ row, luck, before, judgedAgainst }: RowReview, noun: string): string {
  if (judgedAgainst.length > before.length)
    return 'Its skill and luck are judged among the rarer words that fitted.'
  if (!luck) return `No luck was involved: every ${noun} gives it the same clues.`
  const usual = Number(luck.expectedLeft.toFixed(luck.expectedLeft < 10 ? 1 : 0))
  const outcome = isSolved(row.clues) ? 'it won' : `it left ${figure(luck.left)}`
  return `This guess leaves ${counted(usual, noun)} on average, and ${outcome}.`
}

export function betterText({ row, better, habit }: RowReview): string {
  if (!better) return 'The coach found nothing better.'
  const name = isSolved(row.clues) ? 'Better on average' : habit ? 'Better' : 'A shade better'
  return `${name}: ${better.word.toUpperCase()}`
}

export function lineText(line: Line, round: PlayedRound): string {
  if (line.at(-1)?.row.word !== round.answer) return 'This word would have beaten the coach.'
  const solved = `The coach solves it in ${numberWord(line.length)}`
  if (!isWon(round) || round.rows.length > line.length) return `${solved}.`
  return round.rows.length === line.length ? `${solved}, just as you did.` : `${solved}, so you beat it.`
}
