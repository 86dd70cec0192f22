// Reverse's maker and solver. Rows and positions arrive counted from 0, and words in lower case.
import { MAX_PASTE_BYTES, type PasteFault } from '../../core/pasted-grids.ts'
import { type Filling, MAX_REVERSE_ROWS } from '../../core/reverse-round.ts'
import type { Rule } from '../../core/rules.ts'
import { WORD_LENGTH, type WordFault } from '../../core/word.ts'
import type { Obstacle } from '../../worker/reverse-jobs.ts'
import { and, counted, number, numberWord, ordinal } from './grammar.ts'
import { names } from './names.ts'
import { caps, reverse, rowList } from './reverse.tsx'
import { rules } from './rules.ts'

const CLASH_CAUSES: Record<Rule, string> = {
  free: 'too few words earn those clues, and none may be used twice',
  hard: 'every choice repeats a word, or drops a letter found above it',
  strict: 'every choice drops a letter found above it, or tries a letter or a place already ruled out',
}

/** What the two pages share. */
export const reverseEditor = {
  answer: 'Answer',
  rareAnswer: (answer: string) => `${caps(answer)} is a rare word. Is it mistyped?`,
  unlistedAnswer: (answer: string) => `${caps(answer)} is not in the word list. Is it mistyped?`,
  useWord: (word: string) => `Use ${caps(word)}`,
  needsAnswer: 'Give it an answer of five letters.',
  rule: 'Rule',
  grid: 'Grid',
  gridPlaceholder: 'Paste a shared result, or a whole chat',
  pickOne: (count: number) => `That holds ${counted(count, 'result')}. Pick one.`,
  unnamedResult: (index: number) => `Result ${index + 1}`,
  earlier: 'Earlier',
  later: 'Later',
  words: 'Or type words',
  wordsPlaceholder: 'A word for each row',
  wordFault: (index: number, fault: WordFault) =>
    `Word ${index + 1}: ${rules.wordFault(fault, [WORD_LENGTH])}`,
  tooManyWords: `There can be at most ${numberWord(MAX_REVERSE_ROWS)} words before the answer.`,
  paintRows: 'Or paint the rows',
  rows: 'Rows',
  tapTile: 'Tap a tile to change its clue.',
  board: 'Rows of clues',
  row: (row: number) => `Row ${row + 1}`,
  addRow: 'Add a row',
  seeWhy: 'No solution: see why',

  pasteFault(fault: PasteFault): string {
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
        return `Row ${fault.row + 1} is impossible: no word can earn four ✓ and one ↔\uFE0E, as that letter has nowhere else to go.`
      case 'several-boards':
        return `That is a game of ${numberWord(fault.boards)} boards. A puzzle is made from the grid of a single board.`
      case 'other-game':
        return `That is a result of ${fault.name}, whose squares are not clues to a word.`
      case 'too-many-rows':
        return `That grid has ${fault.rows} rows, and the limit is ${numberWord(MAX_REVERSE_ROWS)} before the answer.`
    }
  },

  /** Why a grid cannot be solved. `pins` are the words that the player has fixed in the solver. */
  obstacle(obstacle: Obstacle, answer: string, rule: Rule, pins: Filling): string {
    const name = names.rule[rule]
    switch (obstacle.kind) {
      case 'solved-early':
        return `Row ${obstacle.row + 1} is the answer itself, so no row can follow it.`
      case 'impossible-clues':
        return `Row ${obstacle.row + 1} is impossible against ${caps(answer)}: its letters cannot be moved about so as to earn those clues.`
      case 'no-word':
        return `No word in the list earns the clues of row ${obstacle.row + 1} against ${caps(answer)}.`
      case 'lost-place':
        return `Row ${obstacle.later + 1} drops the ${ordinal(obstacle.position)} letter, which row ${obstacle.row + 1} had in its right place. ${name} does not allow that.`
      case 'lost-letter':
        return `Row ${obstacle.later + 1} finds fewer letters than row ${obstacle.row + 1}. ${name} does not allow that.`
      case 'pins-clash':
        return `Your pins clash under ${name}: ${reverse.clash(obstacle.clash, pins)}`
      case 'dead-pins': {
        const { rows, stranded } = obstacle
        const words = and(rows.map((row) => caps(pins[row] ?? '')))
        const result =
          stranded === undefined ? 'the other rows cannot all be filled' : `no word fits row ${stranded + 1}`
        return `Your ${rows.length > 1 ? 'pins are' : 'pin is'} a dead end: with ${words} in ${rowList(rows)}, ${result}.`
      }
      case 'rows-clash':
        return `No words for ${rowList(obstacle.rows)} go together: ${CLASH_CAUSES[rule]}.`
      case 'never-suggested':
        return 'Every solution needs an offensive word, which Fivefold never suggests.'
    }
  },
}

export const reverseMaker = {
  title: 'Make a Reverse puzzle',
  lead: 'Your friend sees the answer and the clues, and finds words that earn them.',
  seeLink: 'See your link',
  checking: 'Checking…',
  needsRow: 'Give it at least one row that is not the answer.',
  tooManyRows: (rows: number) =>
    `A puzzle can have at most ${MAX_REVERSE_ROWS} rows, and this has ${rows}. Remove one.`,
  unsolvable: 'This cannot be solved.',
  grade: {
    trivial: 'Very easy: gentler than any Daily.',
    free: 'Easy: like a Free Daily.',
    hard: 'Moderate: like a Hard Daily.',
    strict: 'Tough: like a Strict Daily.',
    fiendish: 'Fiendish: tougher than any Daily.',
  },
  everyday: (row: number, words: number) =>
    `It can be solved in everyday words. The tightest row is row ${row + 1}, with ${counted(words, 'such word')}.`,
  deadEnds: 'Dead ends are likely.',
  fiendish: 'Fiendish.',
  onlyRare: (rows: readonly number[]) => `It can be solved, but only with rare words: see ${rowList(rows)}.`,
}

export const reverseSolver = {
  title: 'Reverse solver',
  lead: 'Give an answer and rows of clues, and see every word that earns them.',
  help: 'How it works',
  seeWords: 'See the words',
  needsRow: 'Give it at least one row.',
  searching: 'Searching…',
  nothingFits: 'Nothing fits.',
  solvable: (rule: Rule) => `This can be solved under ${names.rule[rule]}.`,
  onlyRare: (rule: Rule, isPinned: boolean) =>
    `This can be solved under ${names.rule[rule]}, but ${isPinned ? 'with your pins ' : ''}only in rare words.`,
  tapToPin: 'Tap a word to pin it.',
  hideDeadEnds: 'Hide dead ends',
  whatDeadEndsAre: 'Words that no whole solution has',
  solutions: 'Whole solutions',
  pinnedSolutions: 'Whole solutions, with your pins',
  unpinAll: 'Unpin all',

  // The card of one row.
  words: (count: number) => counted(count, 'word'),
  leftWithPins: (count: number) => `${number(count)} left with your pins.`,
  everyday: (count: number, hasRarer: boolean) =>
    `${number(count)} everyday${hasRarer ? ', then rarer ones in italics' : ''}.`,
  deadEnds: (count: number, areHidden: boolean) =>
    `${counted(count, 'dead end')}, ${areHidden ? 'hidden' : 'struck through'}.`,
  offensive: (count: number) => `${counted(count, 'offensive word')} not shown.`,
  pinned: (word: string) => `${caps(word)} is pinned.`,
  wordsFor: (row: number) => `Words for row ${row + 1}`,
  deadEnd: (word: string) => `${word}, a dead end`,
  showAll: (count: number) => `Show all ${number(count)}`,
}
