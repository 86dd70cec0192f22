interface Scores {
  readonly skill: number
  readonly luck: number
}

interface ScoredReview {
  readonly summary: Scores
  readonly rows: readonly { readonly skill: number; readonly after: readonly string[] }[]
}

import { MAX_GUESSES } from './guess-round.ts'
import { isWon, type PlayedRound } from './played-round.ts'
import { type GridStyle, gridText } from './share-text.ts'

function verdictLine({ skill, luck }: Scores): string {
  return `Skill ${skill} · Luck ${luck}`
}

/** A round's share text, with the verdict on the line below its heading. */
export function withVerdict(shareText: string, summary: Scores): string {
  return shareText.replace('\n', `\n${verdictLine(summary)}\n`)
}

/** It names no word and no puzzle, and `link` must lead to the coach, not to the review. */
export function reviewShareText(
  round: PlayedRound,
  review: ScoredReview,
  style: GridStyle,
  link: string,
): string {
  const result = `${isWon(round) ? round.rows.length : 'X'}/${MAX_GUESSES}`
  const heading = `Fivefold coach: ${result}${round.rule === 'free' ? '' : ` (${round.rule} rule)`}`
  const grid = gridText(
    round.rows.map(({ clues }) => clues),
    style,
  ).split('\n')
  const lines = review.rows.map(({ skill, after }, index) => {
    const isWin = round.rows[index]?.word === round.answer
    return `${grid[index]}  skill ${skill}${isWin ? '' : `, ${after.length.toLocaleString('en-GB')} left`}`
  })
  return [`${heading}\n${verdictLine(review.summary)}`, lines.join('\n'), link].join('\n\n')
}
