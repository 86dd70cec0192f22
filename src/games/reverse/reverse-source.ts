import { openDays } from '../../core/days.ts'
import { readReverseCode } from '../../core/reverse-code.ts'
import { newReverseRound } from '../../core/reverse-play.ts'
import { RULES } from '../../core/rules.ts'
import { traitsOf } from '../../core/variant.ts'
import { settings } from '../../platform/settings.ts'
import type { PuzzleSource } from '../../play/find-round.ts'
import { ask } from '../../worker/client.ts'

export const reverseSource: PuzzleSource<'reverse'> = {
  async dated(origin, { variant, words }) {
    const reverseDaily = await words.reverseSchedule()
    const { puzzle, rule } = reverseDaily(origin.day, traitsOf(variant).level)
    return newReverseRound(origin, puzzle, rule)
  },

  async practice(origin, random, played, { variant, words, now }) {
    const rule = traitsOf(variant).level ?? settings.value.reverseLevel
    const reverseDaily = await words.reverseSchedule()
    const barred = openDays(now()).flatMap((day) => [
      words.dailyAnswer(day),
      ...RULES.map((level) => reverseDaily(day, level).puzzle.answer),
    ])
    const generated = await ask('generateReverse', { rule, seed: random() * 2 ** 31, played, barred }, words)
    if (!generated) throw new Error(`No answer suits a ${rule} puzzle.`)
    return newReverseRound(origin, generated.puzzle, rule)
  },

  async custom(text) {
    const read = readReverseCode(text)
    if (read.kind !== 'puzzle') return read
    return {
      kind: 'round',
      round: newReverseRound({ mode: 'custom', code: read.code }, read.puzzle, read.rule),
    }
  },
}
