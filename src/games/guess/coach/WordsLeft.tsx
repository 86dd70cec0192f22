import type { VNode } from 'preact'
import type { GuessRound } from '../../../core/guess-round.ts'
import { playedRound } from '../../../core/played-round.ts'
import { isSolved } from '../../../core/score.ts'
import { lengthOf } from '../../../core/word.ts'
import { useJob } from '../../../play/use-job.ts'
import { figure } from '../../../ui/wording.ts'
import './WordsLeft.css'

/** The answers left after each miss. Its lines stand before their figures arrive, so nothing moves. */
export function WordsLeft({ round }: { round: GuessRound }): VNode | null {
  const played = playedRound(round)
  const job = useJob('answersLeft', played, lengthOf(played.answer))
  const misses = played.rows.filter(({ clues }) => !isSolved(clues))
  if (misses.length === 0 || job.kind === 'failed') return null
  const counts = job.kind === 'done' ? job.result.map((answers) => answers.length) : []
  return (
    <ol class="words-left" aria-label="Answers left after each guess">
      {misses.map(({ word }, index) => {
        const left = counts[index + 1]
        return (
          <li key={word}>
            <b>{word.toUpperCase()}</b>
            <span class="quiet">{left && `${figure(left)} left`}</span>
            <ShrinkingBar all={counts[0] ?? 1} after={left ?? 0} />
          </li>
        )
      })}
    </ol>
  )
}

interface Props {
  /** The count that fills the bar. */
  readonly all: number
  readonly before?: number
  readonly after: number
}

/** On a log scale, so that halving the words always takes the same length off. Put the numbers beside it. */
export function ShrinkingBar({ all, before = 0, after }: Props): VNode {
  const share = (count: number): string => `--share:${Math.log1p(count) / Math.log1p(all)}`
  return (
    <span class="shrinking-bar" aria-hidden="true">
      <span class="before" style={share(before)} />
      <span class="after" style={share(after)} />
    </span>
  )
}
