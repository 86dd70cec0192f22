import type { CodeFault } from '../core/link-code.ts'
import { WORD_LENGTH, type WordFault } from '../core/word.ts'
import { GAME_NAMES, numberWord } from './wording.ts'

export function wordFaultText(fault: WordFault): string {
  if (fault.kind === 'wrong-length') {
    return `A word needs ${numberWord(WORD_LENGTH)} letters, and this has ${fault.length > 0 ? numberWord(fault.length) : 'none'}.`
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
