import { readGuessCode } from '../../core/guess-code.ts'
import { newGuessRound } from '../../core/guess-round.ts'
import { type Found, problem } from '../../play/find-round.ts'
import { codeFaultText } from '../../ui/wording.ts'

export function customRound(code: string): Found<'guess'> {
  const read = readGuessCode(code)
  if (read.kind !== 'puzzle') return problem('This link does not open', codeFaultText(read))
  return { kind: 'round', round: newGuessRound({ mode: 'custom', code: read.code }, read.puzzle, 'free') }
}
