import { useMemo, useRef, useState } from 'preact/hooks'
import {
  type GuessRound,
  guessStatus,
  type Help,
  playGuess,
  takeHelp,
  withRule,
} from '../../core/guess-round.ts'
import type { Refusal } from '../../core/rules.ts'
import { WORD_LENGTH } from '../../core/word.ts'
import { buzz } from '../../platform/haptics.ts'
import { settings } from '../../platform/settings.ts'
import { useDraft } from '../../play/draft.ts'
import type { Play } from '../../play/use-round.ts'
import { shake } from '../../ui/Board.tsx'
import type { KeyName } from '../../ui/physical-keys.ts'
import { isAccepted } from '../../words/accepted.ts'

/** What the note under the board is about. */
export type Topic = { kind: 'refusal'; refusal: Refusal } | { kind: 'tile'; row: number; position: number }

export interface Guessing {
  readonly round: GuessRound
  readonly draft: { value: string }
  readonly topic: Topic | undefined
  readonly typingRow: { current: HTMLDivElement | null }
  press(key: KeyName): void
  askWhy(row: number, position: number): void
  help(help: Help): void
}

export function useGuess(play: Play<'guess'>): Guessing {
  const { rule } = settings.value
  const round = useMemo(() => withRule(play.round, rule), [play.round, rule])
  const draft = useDraft(round)
  const [topic, setTopic] = useState<Topic>()
  const typingRow = useRef<HTMLDivElement>(null)
  const current = (): GuessRound => withRule(play.current(), rule)

  const submit = (): void => {
    const outcome = playGuess(current(), draft.value, Date.now(), isAccepted)
    if (outcome.kind === 'refused') {
      setTopic({ kind: 'refusal', refusal: outcome.refusal })
      shake(typingRow.current)
      buzz('refusal')
      return
    }
    draft.value = ''
    play.commit(outcome.round)
    if (guessStatus(outcome.round) === 'won') buzz('win')
  }

  return {
    round,
    draft,
    topic,
    typingRow,
    press(key) {
      if (guessStatus(play.current()) !== 'playing') return
      setTopic(undefined)
      if (key === 'enter') submit()
      else if (key === 'backspace') draft.value = draft.value.slice(0, -1)
      else draft.value = (draft.value + key).slice(0, WORD_LENGTH)
    },
    askWhy: (row, position) =>
      setTopic((last) =>
        last?.kind === 'tile' && last.row === row && last.position === position
          ? undefined
          : { kind: 'tile', row, position },
      ),
    help: (help) => play.commit(takeHelp(current(), help, Date.now())),
  }
}
