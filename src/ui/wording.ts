import { CLUE_NAMES } from '../core/clue-names.ts'
import type { CodeFault } from '../core/link-code.ts'
import type { Game, Mode } from '../core/origin.ts'
import type { Reason } from '../core/reason.ts'
import type { Refusal, Rule } from '../core/rules.ts'
import type { Row } from '../core/score.ts'
import { type Length, type Letter, WORD_LENGTH, type WordFault } from '../core/word.ts'

export const GAME_NAMES: Record<Game, string> = { guess: 'Guess', reverse: 'Reverse', boards: 'Boards' }

export const MODE_NAMES: Record<Mode, string> = {
  daily: 'Daily',
  archive: 'Archive',
  practice: 'Practice',
  custom: 'Custom',
}

export const RULE_NAMES: Record<Rule, string> = { free: 'Free', hard: 'Hard', strict: 'Strict' }

export function numberWord(number: number): string {
  return (
    ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'][number] ?? String(number)
  )
}

/** "first" for position 0. */
export function ordinal(position: number): string {
  return (
    ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh'][position] ?? `no. ${position + 1}`
  )
}

/** "2,315". Not toLocaleString, whose first call holds a slow phone up for many frames. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',')
}

/** "1 hint", "2,315 words". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${figure(count)} ${count === 1 ? noun : plural}`
}

/** "no E", "one E", "two Es". */
export function copiesText(copies: number, letter: Letter): string {
  return `${numberWord(copies)} ${letter.toUpperCase()}${copies > 1 ? 's' : ''}`
}

export function refusalText(refusal: Refusal, length = WORD_LENGTH): string {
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
        ? `Row ${row} showed ${copiesText(refusal.copies, letter)}: use ${refusal.copies > 2 ? 'them all' : 'both'}.`
        : `Row ${row} showed ${letter} is in the word: use it.`
    case 'too-many-copies':
      return `Row ${row} showed the word has ${refusal.copies > 0 ? 'only ' : ''}${copiesText(refusal.copies, letter)}.`
  }
}

export function reasonText(reason: Reason): string {
  const letter = reason.letter.toUpperCase()
  switch (reason.kind) {
    case 'right-place':
      return `The word's ${ordinal(reason.position)} letter is ${letter}.`
    case 'not-in-answer':
      return `The word has no ${letter}.`
    case 'different-place':
      return reason.others.length > 0
        ? `The word has at least ${copiesText(reason.others.length + 1, letter)}, but none ${ordinal(reason.position)}.`
        : `${letter} is in the word, but not ${ordinal(reason.position)}.`
    case 'copies-used': {
      const takers = reason.others.map(ordinal).join(' and ')
      return reason.others.length > 1
        ? `The ${takers} letters took the only ${copiesText(reason.others.length, letter)}.`
        : `The ${takers} letter took the only ${letter}.`
    }
  }
}

/** A scored row, for someone who hears it. */
export function rowText({ word, clues }: Row, index: number): string {
  const tiles = clues.map(
    (clue, position) => `${word.charAt(position).toUpperCase()}, ${CLUE_NAMES[clue].toLowerCase()}`,
  )
  return `Row ${index + 1}, ${word.toUpperCase()}. ${tiles.join('. ')}.`
}

/** `lengths` run from the shortest to the longest, with no gap. */
export function wordFaultText(fault: WordFault, lengths: readonly Length[] = [WORD_LENGTH]): string {
  if (fault.kind === 'wrong-length') {
    const range = lengths.filter((_, place) => place === 0 || place === lengths.length - 1)
    return `A word needs ${range.map(numberWord).join(' to ')} letters, and this has ${fault.length > 0 ? numberWord(fault.length) : 'none'}.`
  }
  return `Use only the letters A to Z, not ${/\s/.test(fault.character) ? 'a space' : `“${fault.character}”`}.`
}

export function codeFaultText(fault: CodeFault): string {
  switch (fault.kind) {
    case 'not-a-code':
      return 'That is not a Fivefold link or code.'
    case 'damaged-code':
      return 'This link was cut short or changed on the way. Ask for it again, and copy all of it.'
    case 'newer-code':
      return 'This link was made by a newer Fivefold. Go online, update the app, and open it again.'
    case 'other-game':
      return `This code is for a ${GAME_NAMES[fault.game]} puzzle. Paste it into “Open a link”.`
  }
}

/** "1", "1 and 2", "1, 2 or 3". */
export function listed(items: readonly (string | number)[], joint = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}` : items.join('')
}
