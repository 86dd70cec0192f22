import type { Clue } from '../../../core/score.ts'
import { counted, number, ordinal } from '../grammar.ts'
import { names } from '../names.ts'

/** What the examples say on any page. Words and letters come in capitals. */
export const examples = {
  label: 'Teaching example, for Fivefold only',
  answerIs: (answer: string) => (
    <>
      The answer is <b>{answer}</b>
    </>
  ),
  /** A clue's name where its symbol stands in a sentence. */
  clueInSentence: (clue: Clue) => names.clue[clue].toLowerCase(),
  colours: { correct: '(green)', present: '(yellow)', absent: '(grey)' },
  contrastColours: { correct: '(orange)', present: '(blue)', absent: '(grey)' },
  stepper: { back: 'Back', next: 'Next', again: 'Again' },

  askWhy: { board: 'Example guesses', prompt: 'Each guess earns five clues. Tap any tile to ask why.' },

  anyPair: {
    answer: 'Answer',
    guess: 'Guess',
    prompt: 'Give each box five letters. They need not be a word.',
    stepThrough: 'Step through this one',
    report: 'Report a scoring error',
  },

  twoPasses: {
    copies: "The answer's copies",
    /** Heard after a letter. */
    used: ', used',
    startTitle: 'Five copies to hand out',
    start: 'Each letter of the answer can be used once. Tap Next to watch them go.',
    passes: { 1: 'Pass 1: right places', 2: 'Pass 2: the rest, from the left' },
    /** The first tile's `position` is 0. */
    step(position: number, letter: string, clue: Clue, isInAnswer: boolean): string {
      const finding = {
        correct: `matches, and uses up that ${letter}`,
        present: `finds an unused ${letter}, and uses it up`,
        absent: isInAnswer ? `is too late: every ${letter} is used up` : `finds no ${letter} at all`,
      }
      return `The ${ordinal(position)} tile ${finding[clue]}. ${names.clue[clue]}.`
    },
  },

  mistake: { wrong: 'Wrong', right: 'Right', wrongRow: (guess: string) => `${guess}, wrongly scored` },

  fitTheRow: {
    wants: 'The row wants',
    wantedRow: 'The wanted clues',
    earns: 'Your word earns',
    emptyRow: 'No word yet',
    choose: 'Try a word',
    prompt: 'Which of these fits? Tap one to try it.',
    fits: (word: string) => `${word} fits! Every clue matches.`,
    doesNotFit: (word: string) => `${word} does not fit.`,
  },

  ruleTrial: { board: 'Two rows', choose: 'Second row', allowed: 'Allowed.' },

  wordsBehind: (count: number, shown: readonly string[]) => (
    <>
      <b>{counted(count, 'word')}:</b> {shown.join(', ')}
      {count > shown.length && ` and ${number(count - shown.length)} more`}
    </>
  ),

  worked: {
    board: 'The worked puzzle',
    row: (row: number) => `Row ${row}`,
    /** Heard after the number of words that fit a row. */
    left: ' left',
  },
}
