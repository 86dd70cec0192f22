import { useLayoutEffect, useRef } from 'preact/hooks'
import { giveUp } from '../../core/reverse-play.ts'
import { reloadForMissingChunk } from '../../platform/missing-chunk.ts'
import type { Play } from '../../play/use-round.ts'
import { ask, WorkerLost } from '../../worker/client.ts'
import type { Reversing } from './use-reverse.ts'

export interface Help {
  hint(): void
  giveUp(): void
}

const NO_HINT = 'No hint can be given: no words that Fivefold would suggest solve this puzzle.'
const NO_SOLVER = 'The solver could not be started. Go online, reload, and try again.'

/** The two moves that need the worker. An answer for a board that has changed since is dropped. */
export function useHelp(play: Play<'reverse'>, reversing: Reversing): Help {
  const asking = useRef<AbortController | undefined>(undefined)
  useLayoutEffect(() => () => asking.current?.abort(), [])

  async function consult<Answer>(
    question: (signal: AbortSignal) => Promise<Answer>,
    act: (answer: Answer) => void,
  ): Promise<void> {
    asking.current?.abort()
    asking.current = new AbortController()
    const { signal } = asking.current
    const movesBefore = play.current().moves.length
    try {
      const answer = await question(signal)
      if (play.current().moves.length === movesBefore) act(answer)
    } catch (error) {
      if (error instanceof WorkerLost && (await reloadForMissingChunk())) return
      if (!signal.aborted) reversing.setTopic({ kind: 'trouble', text: NO_SOLVER })
    }
  }

  const { row } = reversing.cursor
  return {
    hint: () =>
      consult(
        (signal) =>
          ask('reverseHint', { round: play.current(), row, draft: reversing.rows[row] ?? [] }, { signal }),
        (advice) =>
          advice ? reversing.follow(advice) : reversing.setTopic({ kind: 'trouble', text: NO_HINT }),
      ),
    giveUp: () =>
      consult(
        (signal) => ask('reverseSolution', play.current(), { signal }),
        (solution) => play.commit(giveUp(play.current(), solution, reversing.moment())),
      ),
  }
}
