import type { VNode } from 'preact'
import { type Round, statusOf } from '../../core/round.ts'
import type { Variant } from '../../core/variant.ts'
import { dayResultOf } from '../../play/result/result-wording.ts'
import { dailyHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { ClueSymbol } from '../../ui/Icon.tsx'

interface Props {
  readonly variant: Variant
  readonly round: Round | undefined
  /** Until history has answered, a Daily is not called unplayed. */
  readonly isKnown: boolean
}

/** The way to one Daily, with its state: to play, to go on with, or its result. */
export function DailyChip({ variant, round, isKnown }: Props): VNode {
  const status = round && statusOf(round)
  const result = round && status !== 'playing' ? dayResultOf(round) : undefined
  const task = isKnown ? (round ? text.today.chip.goOn : text.today.chip.play) : ''
  return (
    <a class="daily-chip" href={dailyHref(variant)} data-result={status}>
      <b>{text.names.shortVariant(variant)}</b>{' '}
      <span class="unseen">({text.names.fullVariant(variant)})</span>{' '}
      <small key={status ?? task}>
        {status === 'won' && <ClueSymbol clue="correct" />}
        {status === 'won' ? result?.mark : (result?.text ?? task)}
        {status === 'won' && <span class="unseen">, {result?.text}</span>}
      </small>
    </a>
  )
}
