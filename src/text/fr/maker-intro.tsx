import type { Text } from '../text.ts'

export const makerIntro = {
  clue: (clue) => <>Indice : {clue}</>,
  clueFrom: (maker, clue) => (
    <>
      Indice signé {maker} : {clue}
    </>
  ),
  puzzleFrom: (maker) => <>Un défi signé {maker}</>,
} satisfies Text['makerIntro']
