import { openDays } from '../../core/days.ts'
import { readReverseCode } from '../../core/reverse-code.ts'
import { newReverseRound } from '../../core/reverse-play.ts'
import { traitsOf } from '../../core/variant.ts'
import { settings } from '../../platform/settings.ts'
import type { PuzzleSource } from '../../play/find-round.ts'
import { reverseAnswers, reverseDaily } from '../../words/reverse-schedule.ts'
import { ask } from '../../worker/client.ts'

export const reverseSource: PuzzleSource<'reverse'> = {
  dated(origin, { variant }) {
    const { puzzle, rule } = reverseDaily(origin.day, traitsOf(variant).level)
    return newReverseRound(origin, puzzle, rule)
  },

  async practice(origin, random, played, { variant, words, now }) {
    const rule = traitsOf(variant).level ?? settings.value.reverseLevel
    const generated = await ask('generateReverse', {
      rule,
      seed: random() * 2 ** 31,
      played,
      barred: openDays(now()).flatMap((day) => [words.dailyAnswer(day), ...reverseAnswers(day)]),
    })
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
