import { MAX_PASTE_BYTES, type PasteFault } from '../../../core/pasted-grids.ts'
import { type Filling, MAX_REVERSE_ROWS } from '../../../core/reverse-round.ts'
import type { Rule } from '../../../core/rules.ts'
import { WORD_LENGTH, type Word } from '../../../core/word.ts'
import { listed, numberWord, ordinal, RULE_NAMES } from '../../../ui/wording.ts'
import type { Obstacle } from '../../../worker/reverse-jobs.ts'
import { clashText, rowsText } from '../wording.ts'

export function pasteFaultText(fault: PasteFault): string {
  switch (fault.kind) {
    case 'too-long':
      return `That is more than the limit of ${MAX_PASTE_BYTES / 2 ** 20} MB. Paste only the part with the grid.`
    case 'no-grid':
      return 'No grid was found. Paste a shared result with its rows of squares, or type rows such as -GY-Y.'
    case 'row-length':
      return `Row ${fault.row + 1} has ${numberWord(fault.length)} tile${fault.length > 1 ? 's' : ''}, and a row needs ${numberWord(WORD_LENGTH)}.`
    case 'other-colour':
      return `Row ${fault.row + 1} has a colour that is no clue in this game.`
    case 'impossible-row':
      return `Row ${fault.row + 1} is impossible: no word can earn four ✓ and one ↔︎, as that letter has nowhere else to go.`
    case 'several-boards':
      return `That is a game of ${numberWord(fault.boards)} boards. A puzzle is made from the grid of a single board.`
    case 'other-game':
      return `That is a result of ${fault.name}, whose squares are not clues to a word.`
    case 'too-many-rows':
      return `That grid has ${fault.rows} rows, and the limit is ${numberWord(MAX_REVERSE_ROWS)} before the answer.`
  }
}

export function obstacleText(obstacle: Obstacle, answer: Word, rule: Rule, pins: Filling = []): string {
  const against = `against ${answer.toUpperCase()}`
  const name = RULE_NAMES[rule]
  switch (obstacle.kind) {
    case 'solved-early':
      return `Row ${obstacle.row + 1} is the answer itself, so no row can follow it.`
    case 'impossible-clues':
      return `Row ${obstacle.row + 1} is impossible ${against}: its letters cannot be moved about so as to earn those clues.`
    case 'no-word':
      return `No word in the list earns the clues of row ${obstacle.row + 1} ${against}.`
    case 'lost-place':
      return `Row ${obstacle.later + 1} drops the ${ordinal(obstacle.position)} letter, which row ${obstacle.row + 1} had in its right place. ${name} does not allow that.`
    case 'lost-letter':
      return `Row ${obstacle.later + 1} finds fewer letters than row ${obstacle.row + 1}. ${name} does not allow that.`
    case 'pins-clash':
      return `Your pins clash under ${name}: ${clashText(
        obstacle.clash,
        pins.map((word) => word ?? ''),
      )}`
    case 'dead-pins': {
      const words = listed(obstacle.rows.map((row) => pins[row]?.toUpperCase() ?? ''))
      const result =
        obstacle.stranded === undefined
          ? 'the other rows cannot all be filled'
          : `no word fits row ${obstacle.stranded + 1}`
      return `Your ${obstacle.rows.length > 1 ? 'pins are' : 'pin is'} a dead end: with ${words} in ${rowsText(obstacle.rows)}, ${result}.`
    }
    case 'rows-clash':
      return `No words for ${rowsText(obstacle.rows)} go together: ${CLASH_CAUSES[rule]}.`
    case 'never-suggested':
      return 'Every solution needs an offensive word, which Fivefold never suggests.'
  }
}

const CLASH_CAUSES: Record<Rule, string> = {
  free: 'too few words earn those clues, and none may be used twice',
  hard: 'every choice repeats a word, or drops a letter found above it',
  strict: 'every choice drops a letter found above it, or tries a letter or a place already ruled out',
}
