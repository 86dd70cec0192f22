import { batch, computed, type ReadonlySignal, signal } from '@preact/signals'
import { type Draft, draftText, edited, readDraft } from '../../core/draft.ts'
import {
  type GuessRound,
  guessStatus,
  type Help,
  playGuess,
  rowsOf,
  takeHelp,
  withRule,
} from '../../core/guess-round.ts'
import type { Status } from '../../core/origin.ts'
import type { Refusal, Rule } from '../../core/rules.ts'
import { bestClues, type Clue, type Row } from '../../core/score.ts'
import type { Letter } from '../../core/word.ts'
import { keep, kept } from '../../platform/kept.ts'
import { settings } from '../../platform/settings.ts'
import { draftName, type Play } from '../../play/session.ts'
import type { KeyName } from '../../ui/physical-keys.ts'

/** What the note under the board is about. */
export type Topic = { kind: 'refusal'; refusal: Refusal } | { kind: 'tile'; row: number; position: number }

export interface Guessing {
  readonly round: ReadonlySignal<GuessRound>
  readonly rows: ReadonlySignal<readonly Row[]>
  readonly status: ReadonlySignal<Status>
  readonly keyClues: ReadonlySignal<ReadonlyMap<Letter, Clue>>
  readonly draft: ReadonlySignal<Draft>
  readonly topic: ReadonlySignal<Topic | undefined>
  press(key: KeyName): void
  /** Asks why a scored tile has its clue, or puts the cursor on a tile of the row in play. */
  tap(row: number, position: number): void
  help(help: Help): void
}

/** Turns keys and taps into drafts and moves. */
export function startGuessing(play: Play<'guess'>, fixedRule?: Rule): Guessing {
  const round = computed(() => withRule(play.round.value, fixedRule ?? settings.value.rule))
  const rows = computed(() => rowsOf(round.value))
  const status = computed(() => guessStatus(round.value))
  const draft = computed(() => readDraft(kept(draftName(round.value)), play.words.length))
  const topic = signal<Topic>()

  const write = (next: Draft): void => {
    keep(draftName(round.value), draftText(next))
    topic.value = undefined
  }
  const submit = (): void => {
    const outcome = playGuess(round.value, draft.value.letters.join(''), Date.now(), play.words.isAccepted)
    if (outcome.kind === 'refused') topic.value = { kind: 'refusal', refusal: outcome.refusal }
    else {
      write({ letters: [], cursor: 0 })
      play.commit(outcome.round)
    }
  }

  return {
    round,
    rows,
    status,
    keyClues: computed(() => bestClues(rows.value)),
    draft,
    topic,
    press(key) {
      if (status.value !== 'playing' || key === 'up' || key === 'down') return
      batch(() => (key === 'enter' ? submit() : write(edited(draft.value, key))))
    },
    tap(row, position) {
      const last = topic.value
      const isAsked = last?.kind === 'tile' && last.row === row && last.position === position
      if (row === rows.value.length) write({ ...draft.value, cursor: position })
      else topic.value = isAsked ? undefined : { kind: 'tile', row, position }
    },
    help: (help) => play.commit(takeHelp(round.value, help, Date.now())),
  }
}
