import { openDays } from '../../core/days.ts'
import { readReverseCode } from '../../core/reverse-code.ts'
import { newReverseRound } from '../../core/reverse-play.ts'
import { settings } from '../../platform/settings.ts'
import { type PuzzleSource, problem } from '../../play/find-round.ts'
import { history } from '../../play/history.ts'
import { codeFaultText } from '../../ui/wording.ts'
import { guessAnswer } from '../../words/guess-schedule.ts'
import { reverseDaily } from '../../words/reverse-schedule.ts'
import { ask } from '../../worker/client.ts'

export const reverseSource: PuzzleSource<'reverse'> = {
  game: 'reverse',

  dated(origin) {
    const { puzzle, rule } = reverseDaily(origin.day)
    return newReverseRound(origin, puzzle, rule)
  },

  async practice(origin, random) {
    const rule = settings.value.reverseLevel
    const { rounds } = await history.list('reverse', 'practice')
    const generated = await ask('generateReverse', {
      rule,
      seed: random() * 2 ** 31,
      played: rounds.map((round) => round.puzzle.answer),
      barred: openDays(Date.now()).map(guessAnswer),
    })
    if (!generated) throw new Error(`No answer suits a ${rule} puzzle.`)
    return newReverseRound(origin, generated.puzzle, rule)
  },

  async custom(text) {
    const read = readReverseCode(text)
    if (read.kind !== 'puzzle') return problem('This link does not open', codeFaultText(read))
    return {
      kind: 'round',
      round: newReverseRound({ mode: 'custom', code: read.code }, read.puzzle, read.rule),
    }
  },
}
