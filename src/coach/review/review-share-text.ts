import { MAX_GUESSES } from '../../core/guess-round.ts'
import { isWon, type PlayedRound } from '../../core/played-round.ts'
import { isSolved } from '../../core/score.ts'
import { type GridStyle, gridText } from '../../core/share-text.ts'
import { figure } from '../../ui/wording.ts'
import type { Review, Summary } from '../../worker/guess-jobs.ts'

function verdictLine({ skill, luck }: Pick<Summary, 'skill' | 'luck'>): string {
  return `Skill ${skill} · Luck ${luck}`
}

/** A round's share text, with the verdict on the line below its heading. */
export function withVerdict(shareText: string, summary: Pick<Summary, 'skill' | 'luck'>): string {
  return shareText.replace('\n', `\n${verdictLine(summary)}\n`)
}

/** It names no word and no puzzle, and `link` must lead to the coach, not to the review. */
export function reviewShareText(round: PlayedRound, review: Review, style: GridStyle, link: string): string {
  const result = `${isWon(round) ? round.rows.length : 'X'}/${MAX_GUESSES}`
  const heading = `Fivefold coach: ${result}${round.rule === 'free' ? '' : ` (${round.rule} rule)`}`
  const grid = gridText(
    round.rows.map(({ clues }) => clues),
    style,
  ).split('\n')
  const lines = review.rows.map(({ row, skill, after }, index) => {
    return `${grid[index]}  skill ${skill}${isSolved(row.clues) ? '' : `, ${figure(after.length)} left`}`
  })
  return [`${heading}\n${verdictLine(review.summary)}`, lines.join('\n'), link].join('\n\n')
}
