import type { Text } from '../text.ts'

export const makerIntro = {
  clue: (clue) => <>Dica: {clue}</>,
  clueFrom: (maker, clue) => (
    <>
      Dica de {maker}: {clue}
    </>
  ),
  puzzleFrom: (maker) => <>Um desafio de {maker}</>,
} satisfies Text['makerIntro']
