import type { Round } from '../../core/round.ts'
import type { Word } from '../../core/word.ts'

export type Report =
  { kind: 'missing-word'; word: Word } | { kind: 'scoring'; round: Round; row: number } | { kind: 'contact' }
