// What every game says about words, clues and links.
import type { CodeFault } from '../../core/link-code.ts'
import type { Reason } from '../../core/reason.ts'
import type { Refusal } from '../../core/rules.ts'
import type { Row } from '../../core/score.ts'
import type { WordFault } from '../../core/word.ts'
import { and, copies, numberWord, ordinal } from './grammar.ts'
import { names } from './names.ts'

export const rules = {
  /** How ✓, ↔ and × are read aloud inside a sentence, as in "Move a ↔ letter". */
  symbol: { correct: 'right-place', present: 'different-place', absent: 'crossed-out' },

  /** Why a word was not played, in a game with words of `length` letters. */
  refusal(refusal: Refusal, length: number): string {
    if (refusal.kind === 'incomplete') return `A word needs ${numberWord(length)} letters.`
    if (refusal.kind === 'not-accepted') return `${refusal.word.toUpperCase()} is not in the word list.`
    const row = refusal.row + 1
    if (refusal.kind === 'repeated-word') return `${refusal.word.toUpperCase()} is already in row ${row}.`
    const letter = refusal.letter.toUpperCase()
    switch (refusal.kind) {
      case 'moved-letter':
        return `${letter} must be ${ordinal(refusal.position)}: row ${row} showed that.`
      case 'ruled-out-place':
        return `${letter} can't be ${ordinal(refusal.position)}: row ${row} ruled that out.`
      case 'too-few-copies':
        return refusal.copies > 1
          ? `Row ${row} showed ${copies(refusal.copies, letter)}: use ${refusal.copies > 2 ? 'them all' : 'both'}.`
          : `Row ${row} showed ${letter} is in the word: use it.`
      case 'too-many-copies':
        return `Row ${row} showed the word has ${refusal.copies > 0 ? 'only ' : ''}${copies(refusal.copies, letter)}.`
    }
  },

  /** Why a tile has its clue. */
  reason(reason: Reason): string {
    const letter = reason.letter.toUpperCase()
    switch (reason.kind) {
      case 'right-place':
        return `The word's ${ordinal(reason.position)} letter is ${letter}.`
      case 'not-in-answer':
        return `The word has no ${letter}.`
      case 'different-place':
        return reason.others.length > 0
          ? `The word has at least ${copies(reason.others.length + 1, letter)}, but none ${ordinal(reason.position)}.`
          : `${letter} is in the word, but not ${ordinal(reason.position)}.`
      case 'copies-used': {
        const takers = and(reason.others.map(ordinal))
        return reason.others.length > 1
          ? `The ${takers} letters took the only ${copies(reason.others.length, letter)}.`
          : `The ${takers} letter took the only ${letter}.`
      }
    }
  },

  /** A scored row, for someone who hears it. The first row's `index` is 0. */
  spokenRow({ word, clues }: Row, index: number): string {
    const tiles = clues.map(
      (clue, position) => `${word.charAt(position).toUpperCase()}, ${names.clue[clue].toLowerCase()}`,
    )
    return `Row ${index + 1}, ${word.toUpperCase()}. ${tiles.join('. ')}.`
  },

  /** Why what was typed in a field is no word. `lengths` run from the shortest to the longest, with no gap. */
  wordFault(fault: WordFault, lengths: readonly number[]): string {
    if (fault.kind === 'wrong-length') {
      const range = lengths.filter((_, place) => place === 0 || place === lengths.length - 1)
      return `A word needs ${range.map(numberWord).join(' to ')} letters, and this has ${fault.length > 0 ? numberWord(fault.length) : 'none'}.`
    }
    return rules.notALetter(fault.character)
  },

  /** The character may be a digit or a sign, or a letter of another alphabet, as Ñ is in an English word. */
  notALetter(character: string): string {
    if (/\s/.test(character)) return 'A word has no spaces.'
    return /\p{L}/u.test(character)
      ? `The words of this game have no “${character === 'ß' ? character : character.toUpperCase()}”.`
      : `Use only letters, not “${character}”.`
  },

  codeFault(fault: CodeFault): string {
    switch (fault.kind) {
      case 'not-a-code':
        return 'That is not a Fivefold link or code.'
      case 'damaged-code':
        return 'This link was cut short or changed on the way. Ask for it again, and copy all of it.'
      case 'newer-code':
        return 'This link was made by a newer Fivefold. Go online, update the app, and open it again.'
      case 'other-game':
        return `This code is for a ${names.game[fault.game]} puzzle. Open it with Paste, on Today.`
    }
  },
}
