import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Solving } from './solving.ts'

/** Keeps a row in play in view, under the newest clues of its board. Returns the ref for the element that scrolls. */
export function useRowInView(solving: Solving, openBoards: number): RefObject<HTMLElement | null> {
  const scroller = useRef<HTMLElement>(null)
  useLayoutEffect(() => {
    const view = scroller.current
    if (!view) return undefined
    const follow = (): void => {
      // A tile that was just tapped stays under the finger.
      if (solving.topic.peek()?.kind !== 'tile') show(view.querySelector('.chosen') ?? mostInView(view))
    }
    follow()
    const resizes = new ResizeObserver(follow)
    resizes.observe(view)
    // The player may have swiped away to read, and a key must not look dead.
    const stopKeys = solving.draft.subscribe(() => hasRowInView(view) || follow())
    return () => {
      resizes.disconnect()
      stopKeys()
    }
  }, [solving.chosen.value?.index, solving.round.value.moves.length, openBoards])
  return scroller
}

/** All of the board if it fits, and otherwise its foot. */
function show(board: Element | undefined): void {
  for (const part of [board, board?.querySelector('.typing')]) part?.scrollIntoView({ block: 'nearest' })
}

function heightInView(element: Element, view: Element): number {
  const [box, frame] = [element.getBoundingClientRect(), view.getBoundingClientRect()]
  return Math.min(box.bottom, frame.bottom) - Math.max(box.top, frame.top)
}

function mostInView(view: Element): Element | undefined {
  const boards = [...view.querySelectorAll('.one-board:has(.typing)')]
  return boards.sort((a, b) => Math.round(heightInView(b, view) - heightInView(a, view)))[0]
}

/** With room above it for the newest row and the caption. */
function hasRowInView(view: Element): boolean {
  const frame = view.getBoundingClientRect()
  return [...view.querySelectorAll('.typing')].some((row) => {
    const { top, bottom, height } = row.getBoundingClientRect()
    return top - 2 * height >= frame.top && bottom <= frame.bottom
  })
}
