import type { VNode } from 'preact'

/** The line above a Custom puzzle. The maker's name and their clue come as elements. */
export const makerIntro = {
  clue: (clue: VNode) => <>Clue: {clue}</>,
  clueFrom: (maker: VNode, clue: VNode) => (
    <>
      Clue from {maker}: {clue}
    </>
  ),
  puzzleFrom: (maker: VNode) => <>A puzzle from {maker}</>,
}
