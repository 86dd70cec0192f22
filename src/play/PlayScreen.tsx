import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { type Round, statusOf } from '../core/round.ts'
import { Heading } from '../ui/Heading.tsx'
import { GAME_NAMES } from '../ui/wording.ts'
import { type PuzzleName, puzzleName, shownPuzzle } from './shown-puzzle.ts'
import './PlayScreen.css'

/** Long enough for the last row to unfold, and for the thumb to leave Enter before Share lands under it. */
const RESULT_DELAY = 850

interface Props {
  readonly round: Round
  readonly board: ComponentChildren
  /** What stands under the board during play: a `Note`, any tools, and the keyboard. */
  readonly children: ComponentChildren
  /** A `ResultPanel`. It takes the place of `children` when the round is over. */
  readonly result: ComponentChildren
  /** News for screen readers only. */
  readonly announcement: string
  /** In place of the round's own. */
  readonly name?: PuzzleName
}

/** The layout of a game: it never scrolls, and the board takes the room that is left. */
export function PlayScreen({ round, board, children, result, announcement, name }: Props): VNode {
  const isOver = useMemo(() => statusOf(round) !== 'playing', [round])
  const [showsResult, setShowsResult] = useState(isOver)
  useLayoutEffect(() => {
    const timer = setTimeout(() => setShowsResult(isOver), RESULT_DELAY)
    return () => clearTimeout(timer)
  }, [isOver])

  // Classes on the root, since a :has() there would be checked again on every key press.
  useLayoutEffect(() => {
    const marks = isOver ? ['in-play'] : ['in-play', 'mid-round']
    document.documentElement.classList.add(...marks)
    return () => document.documentElement.classList.remove(...marks)
  }, [isOver])

  const { title, detail } = name ?? puzzleName(round)
  useLayoutEffect(() => {
    shownPuzzle.value = { title, detail }
    return () => {
      shownPuzzle.value = undefined
    }
  }, [title, detail])

  return (
    <div class={isOver && showsResult ? 'play over' : 'play'}>
      <Heading title={`${GAME_NAMES[round.game]}, ${title}`} isUnseen />
      <div class="play-board">{board}</div>
      <p class="unseen" role="status">
        {announcement}
      </p>
      <div class="play-controls" inert={isOver}>
        {children}
      </div>
      {isOver && showsResult && result}
    </div>
  )
}
