import { BOARD_COUNTS, type BoardCount, newBoardsRound } from '../../core/boards-round.ts'
import { openDays } from '../../core/days.ts'
import { inLanguage } from '../../core/language/language.ts'
import { nextAnswers } from '../../core/practice.ts'
import { traitsOf, type Variant } from '../../core/variant.ts'
import type { PuzzleSource } from '../../play/find-round.ts'

const countOf = (variant: Variant): BoardCount => traitsOf(variant).boards ?? BOARD_COUNTS[0]

export const boardsSource: PuzzleSource<'boards'> = {
  async dated(origin, { variant, words }) {
    const boardsAnswers = await words.boardsSchedule()
    return newBoardsRound(origin, {
      ...inLanguage(words.language),
      answers: boardsAnswers(origin.day, countOf(variant)),
    })
  },

  /** Its answers are ones that Practice has not used yet, and that no open Daily of Guess or Boards has. */
  async practice(origin, random, played, { variant, words, now }) {
    const [lexicon, boardsAnswers] = await Promise.all([words.lexicon(), words.boardsSchedule()])
    const open = openDays(now()).flatMap((day) => [
      words.dailyAnswer(day),
      ...BOARD_COUNTS.flatMap((count) => boardsAnswers(day, count)),
    ])
    const answers = lexicon.answers.filter((answer) => !open.includes(answer))
    return newBoardsRound(origin, {
      ...inLanguage(words.language),
      answers: nextAnswers(answers, played, countOf(variant), random),
    })
  },

  custom: async () => ({ kind: 'not-a-code' }),
}
