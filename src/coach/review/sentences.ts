// Which of the coach's sentences is true. Their wording is in src/text.

import { isWon, type PlayedRound } from '../../core/played-round.ts'
import { isSolved } from '../../core/score.ts'
import { text } from '../../text/text.ts'
import type { Line, RowReview } from '../../worker/guess-jobs.ts'

export function luckText({ luck, before, judgedAgainst }: RowReview, hindsight: boolean): string {
  const t = text.coach.review.detail
  if (judgedAgainst.length > before.length) return t.amongRarerWords
  if (!luck) return t.noLuck(hindsight)
  return t.luck(Number(luck.expectedLeft.toFixed(luck.expectedLeft < 10 ? 1 : 0)), luck.left, hindsight)
}

export function betterText({ row, better, habit }: RowReview): string {
  const t = text.coach.review.row
  if (!better) return t.nothingBetter
  return (isSolved(row.clues) ? t.betterOnAverage : habit ? t.better : t.aShadeBetter)(better.word)
}

export function lineText(line: Line, round: PlayedRound): string {
  const t = text.coach.review.line
  if (line.at(-1)?.row.word !== round.answer) return t.lost
  if (!isWon(round) || round.rows.length > line.length) return t.faster(line.length)
  return (round.rows.length === line.length ? t.level : t.slower)(line.length)
}
