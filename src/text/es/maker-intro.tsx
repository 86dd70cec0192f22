import type { Text } from '../text.ts'

export const makerIntro = {
  clue: (clue) => <>Pista: {clue}</>,
  clueFrom: (maker, clue) => (
    <>
      Pista de {maker}: {clue}
    </>
  ),
  puzzleFrom: (maker) => <>Un reto de {maker}</>,
} satisfies Text['makerIntro']
