import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { type Day, openDays, puzzleNumber } from '../../core/days.ts'
import type { ReverseRound } from '../../core/reverse-round.ts'
import { variantIn } from '../../core/variant.ts'
import type { WordPack } from '../../core/word-pack.ts'
import { keyOfRound } from '../../history/history.ts'
import { today } from '../../platform/clock.ts'
import { keep, keptField } from '../../platform/kept.ts'
import { useIsDone, waitingFor } from '../../play/dailies.ts'
import { dayHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Page } from '../../ui/Page.tsx'

interface Props {
  readonly words: WordPack
  readonly round: ReverseRound
  readonly children: ComponentChildren
}

/** Hides a friend's puzzle whose answer is that of an open Guess Daily, until that is finished or the player insists. */
export function SpoilerGate(props: Props): ComponentChildren {
  const { words, round, children } = props
  // Read once: a warning that came up at midnight would itself give the new word away.
  const [day] = useState(() =>
    round.origin.mode === 'custom' && round.moves.length === 0
      ? openDays(Date.now()).find((open) => words.dailyAnswer(open) === round.puzzle.answer)
      : undefined,
  )
  return day === undefined ? children : <Warning {...props} day={day} />
}

function Warning({ words, round, day, children }: Props & { day: Day }): VNode | null {
  const guess = variantIn(words.language, 'guess')
  const isDone = useIsDone(guess, day)
  const [insisted, setInsisted] = keptField(`spoiler/${keyOfRound(round)}`)
  if (insisted || isDone) return <>{children}</>
  if (isDone === undefined) return null
  const { spoiler } = text.reverse
  return (
    <Page title={spoiler.title}>
      <p>{spoiler.warning(day >= today())}</p>
      <div class="actions">
        <a
          class="button primary"
          href={dayHref(guess, day)}
          onClick={() => keep(waitingFor(guess, day), location.hash)}
        >
          {spoiler.playFirst(puzzleNumber(day))}
        </a>
        <button type="button" class="button" onClick={() => setInsisted('yes')}>
          {spoiler.showAnyway}
        </button>
      </div>
    </Page>
  )
}
