import type { Round } from '../../core/round.ts'
import type { Word } from '../../core/word.ts'

export type WordComplaint = 'missing-word' | 'unwanted-word' | 'wrong-meaning'

/** What a report is about when its dialog opens. The player can change a word's complaint there. */
export type Report =
  | { kind: WordComplaint; word: Word }
  /** `entry` is a word that was tried in that row and refused. */
  | { kind: 'scoring'; round: Round; row: number; entry?: Word }
  /** Two words scored outside any round. */
  | { kind: 'pair'; guess: Word; answer: Word }
  | { kind: 'contact' }
