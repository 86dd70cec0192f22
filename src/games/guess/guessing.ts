import { computed, type ReadonlySignal } from '@preact/signals'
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
import type { Rule } from '../../core/rules.ts'
import { bestClues, type Clue, type Row } from '../../core/score.ts'
import type { Letter } from '../../core/word.ts'
import type { WordPack } from '../../core/word-pack.ts'
import { settings } from '../../platform/settings.ts'
import { type Drafting, startDrafting, type TappedTile } from '../../play/drafting.ts'
import type { Play } from '../../play/session.ts'

export interface Guessing extends Drafting<TappedTile> {
  readonly words: WordPack
  readonly round: ReadonlySignal<GuessRound>
  readonly rows: ReadonlySignal<readonly Row[]>
  readonly status: ReadonlySignal<Status>
  readonly keyClues: ReadonlySignal<ReadonlyMap<Letter, Clue>>
  /** Asks why a scored tile has its clue, or puts the cursor on a tile of the row in play. */
  tap(row: number, position: number): void
  help(help: Help): void
}

/** Turns keys and taps into drafts and moves. */
export function startGuessing(play: Play<'guess'>, fixedRule?: Rule): Guessing {
  const round = computed(() => withRule(play.round.value, fixedRule ?? settings.value.rule))
  const rows = computed(() => rowsOf(round.value))
  const drafting = startDrafting(play, (entry) =>
    playGuess(round.value, entry, Date.now(), play.words.isAccepted),
  )
  return {
    ...drafting,
    words: play.words,
    round,
    rows,
    status: computed(() => guessStatus(round.value)),
    keyClues: computed(() => bestClues(rows.value)),
    tap: (row, position) =>
      row === rows.value.length ? drafting.placeCursor(position) : drafting.askAbout({ row, position }),
    help: (help) => play.commit(takeHelp(round.value, help, Date.now())),
  }
}
