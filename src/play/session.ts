import { type ReadonlySignal, type Signal, signal } from '@preact/signals'
import { dayAt, isOpen } from '../core/days.ts'
import type { Game } from '../core/origin.ts'
import { type Round, type RoundOf, statusOf } from '../core/round.ts'
import { traitsOf, type Variant, variantOf } from '../core/variant.ts'
import type { WordPack } from '../core/word-pack.ts'
import { keyOfRound, merge } from '../history/history.ts'
import { todayAt } from '../platform/clock.ts'
import { keep, kept } from '../platform/kept.ts'
import { pageLanguage } from '../platform/words-language.ts'
import type { Wanted } from '../routing/routes.ts'
import {
  findRound,
  type PuzzleSource,
  type RoundProblem,
  type Services,
  unplayedPractice,
} from './find-round.ts'

/** What a play screen is handed. */
export interface Play<G extends Game> {
  /** The one place where the round lives. It is current even between two key presses that share a drawing. */
  readonly round: ReadonlySignal<RoundOf<G>>
  readonly words: WordPack
  /** Draws and saves the round after a move. */
  commit(round: RoundOf<G>): void
}

/** A screen starts afresh whenever `number` changes. */
export type Opened<G extends Game> =
  ({ kind: 'play'; number: number } & Play<G>) | RoundProblem | { kind: 'failed'; error: unknown }

export interface Session<G extends Game> {
  readonly opened: ReadonlySignal<Opened<G> | undefined>
  /** Call it as time passes, and with `hasReturned` on every return to the page. */
  followClock(hasReturned: boolean): void
  close(): void
}

/** The name under which a round's half-typed letters are kept. */
export const draftName = (round: Round): string => `draft/${keyOfRound(round)}`

/** Keeps the wanted round in step with moves, other tabs and the calendar. */
export function openSession<G extends Game>(
  source: PuzzleSource<G>,
  variant: Variant,
  wanted: Wanted,
  services: Services,
): Session<G> {
  const { history, now } = services
  const opened = signal<Opened<G>>()
  let shown: Signal<RoundOf<G>> | undefined
  let openings = 0
  // The UTC date says what is out and open, and the app's today may turn later.
  const dates = (): string => `${dayAt(now())} ${todayAt(now())}`
  let openedOn = ''

  const commit = (round: Signal<RoundOf<G>>, next: RoundOf<G>): void => {
    // A hint may arrive after the player has left, or has erased the round.
    if (round !== shown) return
    // A Daily that closed before its first move is an Archive round.
    const { origin } = next
    const isLate = origin.mode === 'daily' && round.value.moves.length === 0 && !isOpen(origin.day, now())
    round.value = isLate ? { ...next, origin: { mode: 'archive', day: origin.day } } : next
    if (isLate) openings++
    // Left there, the id would be given to a second round if history could not be read.
    if ('id' in origin && origin.id === kept(unplayedPractice(variant))) keep(unplayedPractice(variant), '')
    history.save(round.value)
  }

  const open = async (isAfresh = false): Promise<void> => {
    const opening = ++openings
    openedOn = dates()
    const show = (next: Opened<G>, round?: Signal<RoundOf<G>>): void => {
      if (opening !== openings) return
      shown = round
      // A Custom puzzle's language is in its code, and not in its route.
      if (next.kind === 'play') pageLanguage.value = next.words.language
      opened.value = next
    }
    try {
      const context = { ...services, variant, words: await services.loadPack(traitsOf(variant)) }
      const found = await findRound(source, wanted, context)
      if (found.kind === 'problem') return show(found)
      const words = await services.loadPack(traitsOf(variantOf(found.round)))
      // An empty board of Guess needs no accepted words until its first Enter.
      const { game, origin, moves } = found.round
      if (game !== 'guess' || !('day' in origin) || moves.length > 0) await words.arriving
      words.arriving?.catch((error: unknown) => show({ kind: 'failed', error }))
      if (!isAfresh && shown && keyOfRound(shown.value) === keyOfRound(found.round)) return
      const round = signal(found.round)
      show({ kind: 'play', number: opening, round, words, commit: (next) => commit(round, next) }, round)
    } catch (error) {
      show({ kind: 'failed', error })
    }
  }

  const followHistory = async (key: string | undefined): Promise<void> => {
    const round = shown
    if (!round) return wanted.kind === 'saved' ? open() : undefined
    const before = round.value
    if (key && key !== keyOfRound(before)) return
    const saved = (await history.load(variantOf(before), before.origin)) as RoundOf<G> | undefined
    if (keyOfRound(round.value) === keyOfRound(before)) round.value = merge(round.value, saved)
  }

  let erasures = history.erasures.value
  const stop = history.watch((key) => {
    if (erasures === history.erasures.value) return void followHistory(key)
    erasures = history.erasures.value
    open(true)
  })
  open()

  return {
    opened,
    followClock(hasReturned) {
      // A frozen tab hears no broadcasts.
      if (hasReturned) followHistory(undefined)
      if (openedOn === dates() || (wanted.kind !== 'today' && wanted.kind !== 'date')) return
      // At midnight, someone may be typing or reading their result; only a return to the page ends that.
      const round = shown?.value
      const isStale =
        !round ||
        (round.moves.length === 0
          ? hasReturned || !kept(draftName(round))
          : hasReturned && statusOf(round) !== 'playing')
      if (isStale) open()
    },
    close() {
      openings++
      shown = undefined
      stop()
    },
  }
}
