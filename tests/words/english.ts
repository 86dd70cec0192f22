import { RULES } from '../../src/core/rules.ts'
import { ENGLISH_FIVE } from '../../src/core/word-pack.ts'
import { loadPack } from '../../src/words/packs.ts'

// The five-letter English pack, as the app loads it.

export const english = await loadPack(ENGLISH_FIVE)
export const guessAnswer = english.dailyAnswer
export const boardsAnswers = await english.boardsSchedule()
export const reverseDaily = await english.reverseSchedule()
export const reverseAnswers = (day) => RULES.map((rule) => reverseDaily(day, rule).puzzle.answer)
