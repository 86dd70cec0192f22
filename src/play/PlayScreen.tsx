import { type ReadonlySignal, signal } from '@preact/signals'
import { type ComponentChildren, type ComponentType, createContext, h, type VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { puzzleNumber } from '../core/days.ts'
import type { Game } from '../core/origin.ts'
import { type Round, statusOf } from '../core/round.ts'
import { traitsOf, type Variant, variantOf } from '../core/variant.ts'
import { onTick, onWake, today } from '../platform/clock.ts'
import { buzz } from '../platform/haptics.ts'
import { keep, kept } from '../platform/kept.ts'
import { withOtherLanguage } from '../platform/words-language.ts'
import { roundHref, type Wanted } from '../routing/routes.ts'
import { text } from '../text/text.ts'
import { shake } from '../ui/Board.tsx'
import { PageHeading } from '../ui/Heading.tsx'
import { News } from '../ui/Live.tsx'
import { Symbols } from '../ui/Symbols.tsx'
import { startPack } from '../words/packs.ts'
import type { PuzzleSource } from './find-round.ts'
import { history } from './history.ts'
import { NotLoaded } from './lazy.tsx'
import { LastRefusal } from './Note.tsx'
import { Loading, Problem } from './Problem.tsx'
import { openSession, type Play } from './session.ts'
import { TypingAid } from './TypingAid.tsx'
import { readdress } from './visit.ts'
import './PlayScreen.css'

/** Long enough for the last row to unfold, and for the thumb to leave Enter before Share lands under it. */
const RESULT_DELAY = 850

/** One character for each round ended on this device, up to the three that make a beginner. */
const ROUNDS_ENDED = 'rounds-ended'

/** For the first few rounds on this device, the clues are spelt out. */
export const isBeginner = (): boolean => kept(ROUNDS_ENDED).length < 3

export interface PlayRoute {
  readonly variant: Variant
  readonly wanted: Wanted
}

/** Shows a game's one screen once its round is known, and starts it afresh for each other round. */
export function PlayPage<G extends Game>({
  source,
  screen,
  variant,
  wanted,
}: PlayRoute & { source: PuzzleSource<G>; screen: ComponentType<{ play: Play<G> }> }): VNode {
  const [session] = useState(() =>
    openSession(source, variant, wanted, { history, loadPack: startPack, now: () => Date.now() }),
  )
  useLayoutEffect(() => {
    const stops = [onWake(() => session.followClock(true)), onTick(() => session.followClock(false))]
    return () => {
      for (const stop of [...stops, session.close]) stop()
    }
  }, [])
  const opened = session.opened.value
  if (!opened) return <Loading />
  if (opened.kind === 'failed') return <NotLoaded error={opened.error} />
  return opened.kind === 'problem' ? (
    <Problem {...opened} />
  ) : (
    (h(screen, { key: opened.number, play: opened }) as VNode)
  )
}

export interface RoundName {
  /** "Daily 359" */
  readonly title: string
  /** "25 Dec", or the rule. */
  readonly detail: string
}

export function roundTitle({ origin }: Round): string {
  return 'day' in origin
    ? text.app.header.dated(origin.mode, puzzleNumber(origin.day))
    : text.names.mode[origin.mode]
}

export function roundName(round: Round): RoundName {
  const { origin, rule } = round
  const detail = 'day' in origin ? text.dates.inList(origin.day, today()) : text.app.header.rule(rule)
  return { title: roundTitle(round), detail }
}

interface Shown {
  readonly round: ReadonlySignal<Round>
  /** In place of the round's own. */
  readonly name?: RoundName | undefined
}

/** What is being played, for the header to follow. */
export const shownPlay = signal<Shown>()

/** The round last on screen, for Stats to open on its game. */
export const lastShown = signal<ReadonlySignal<Round>>()

/** The one offer that a result may carry. The shell supplies it, since backups and installing are not play's. */
export const ResultOffer = createContext<ComponentType<{ round: Round }>>(() => null)

interface Props extends Shown {
  readonly board: ComponentChildren
  /** What stands under the board during play: a `Note`, any tools, and the keyboard. */
  readonly children: ComponentChildren
  /** A `ResultPanel`. It takes the place of `children` when the round is over. */
  readonly result: ComponentChildren
  /** News for screen readers only. */
  readonly announcement: string
  /** Each new one shakes the row in play. */
  readonly refusal: object | undefined
  /** Empties the row in play, in a game where a new word does not simply write over it. */
  readonly onNewWord?: () => void
}

/** The layout of a game: it never scrolls, and the board takes the room that is left. */
export function PlayScreen({
  round,
  name,
  board,
  children,
  result,
  announcement,
  refusal,
  onNewWord,
}: Props): VNode {
  const status = statusOf(round.value)
  const isOver = status !== 'playing'
  const [showsResult, setShowsResult] = useState(isOver)
  useLayoutEffect(() => {
    if (status === 'won' && !showsResult) buzz('win')
    if (isOver && !showsResult && isBeginner()) keep(ROUNDS_ENDED, `${kept(ROUNDS_ENDED)}|`)
    // Practice's own route would start a new round on a reload, or on coming Back.
    if (isOver && round.value.origin.mode === 'practice' && !name) readdress(roundHref(round.value))
    const timer = setTimeout(() => setShowsResult(isOver), RESULT_DELAY)
    // Classes on the root, since a :has() there would be checked again on every key press.
    const marks = isOver ? ['in-play'] : ['in-play', 'mid-round']
    document.documentElement.classList.add(...marks)
    return () => {
      clearTimeout(timer)
      document.documentElement.classList.remove(...marks)
    }
  }, [isOver])

  useLayoutEffect(() => {
    if (!refusal) return
    for (const row of document.querySelectorAll('.play .row:is(.typing, .picked)')) shake(row)
    buzz('refusal')
  }, [refusal])

  useLayoutEffect(() => {
    shownPlay.value = { round, name }
    lastShown.value = round
    return () => {
      shownPlay.value = undefined
    }
  }, [round])

  const variant = variantOf(round.value)
  const title = name?.title ?? roundTitle(round.value)
  return (
    <div class={isOver && showsResult ? 'play over' : 'play'}>
      <PageHeading title={withOtherLanguage(`${text.names.variant(variant)}, ${title}`)} isUnseen />
      <TypingAid
        length={traitsOf(variant).length}
        instructions={text.play.typing.instructions[round.value.game]}
        onNewWord={onNewWord}
      />
      <News class="unseen">
        <Symbols>{announcement}</Symbols>
      </News>
      <div class="play-board">{board}</div>
      {/* Not inert until the result is there to take the focus. */}
      <div class={isOver ? 'play-controls ended' : 'play-controls'} inert={isOver && showsResult}>
        <LastRefusal.Provider value={refusal}>{children}</LastRefusal.Provider>
      </div>
      {isOver && showsResult && result}
    </div>
  )
}
