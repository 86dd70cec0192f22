import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals'
import { type Draft, draftText, edited, readDraft } from '../core/draft.ts'
import type { Game } from '../core/origin.ts'
import { type Round, type RoundOf, statusOf } from '../core/round.ts'
import type { Refusal } from '../core/rules.ts'
import { keep, kept } from '../platform/kept.ts'
import type { KeyName } from '../ui/physical-keys.ts'
import { draftName, type Play } from './session.ts'

export interface TappedTile {
  readonly row: number
  readonly position: number
}

/** What the note under the board is about. */
export type NoteTopic<Place> = { kind: 'refusal'; refusal: Refusal } | ({ kind: 'tile' } & Place)

export interface Drafting<Place> {
  readonly draft: ReadonlySignal<Draft>
  readonly topic: Signal<NoteTopic<Place> | undefined>
  press(key: KeyName): void
  clear(): void
  placeCursor(position: number): void
  /** Asks why a scored tile has its clue. Asking again puts the reason away. */
  askAbout(place: Place): void
}

type Move<G extends Game> = { kind: 'played'; round: RoundOf<G> } | { kind: 'refused'; refusal: Refusal }

/** The loop of every game: until the round is over, Enter submits the draft and other keys edit it, in one drawing. */
export function keyLoop(
  round: ReadonlySignal<Round>,
  submit: () => void,
  edit: (key: KeyName) => void,
): (key: KeyName) => void {
  return (key) => {
    if (statusOf(round.value) === 'playing') batch(() => (key === 'enter' ? submit() : edit(key)))
  }
}

/** For a game with one row in play. Its draft outlives the tab. */
export function startDrafting<G extends Game, Place extends TappedTile>(
  { round, words, commit }: Play<G>,
  playWord: (entry: string) => Move<G>,
): Drafting<Place> {
  const draft = computed(() => readDraft(kept(draftName(round.value)), words.length))
  const topic = signal<NoteTopic<Place>>()

  const write = (next: Draft): void => {
    keep(draftName(round.value), draftText(next))
    topic.value = undefined
  }
  const clear = (): void => write({ letters: [], cursor: 0 })
  const submit = (): void => {
    const move = playWord(draft.value.letters.join(''))
    if (move.kind === 'refused') topic.value = { kind: 'refusal', refusal: move.refusal }
    else {
      clear()
      commit(move.round)
    }
  }

  return {
    draft,
    topic,
    clear,
    press: keyLoop(round, submit, (key) => {
      if (key !== 'up' && key !== 'down') write(edited(draft.value, key))
    }),
    placeCursor: (cursor) => write({ ...draft.value, cursor }),
    askAbout(place) {
      const asked = { kind: 'tile', ...place } as const
      topic.value = JSON.stringify(asked) === JSON.stringify(topic.value) ? undefined : asked
    },
  }
}
