import type { Text } from '../text.ts'

export const makerIntro = {
  clue: (clue) => <>Tipp: {clue}</>,
  clueFrom: (maker, clue) => (
    <>
      Tipp von {maker}: {clue}
    </>
  ),
  puzzleFrom: (maker) => <>Ein Rätsel von {maker}</>,
} satisfies Text['makerIntro']
