// Reverse's warm-ups. Their words come from the language in play, which need not be this one.
import type { Rule } from '../../core/rules.ts'
import { and, or } from './grammar.ts'
import { names } from './names.ts'
import { caps } from './reverse.tsx'

export const reverseWarmUp = {
  offer: 'Try a warm-up',
  newToReverse: 'New to Reverse?',
  newToRule: (rule: Rule) => `New to ${names.rule[rule]}?`,
  /** What a newcomer most needs to know of a rule, in very few words. */
  gist: { hard: 'Letters found stay in use.', strict: 'Letters ruled out stay out.' },
  title: 'Warm-up',
  notSaved: 'Not saved',
  board: 'Warm-up board',
  skip: 'Skip the warm-up',
  next: (rule: Rule) => `Next: the ${names.rule[rule]} rule`,
  playPuzzle: 'Play the puzzle',
  tryWord: (word: string) => `Try ${caps(word)}.`,
  anyRow: 'Find a word that earns these clues.',

  // Each warm-up's tasks, in the order that they are met, and its last words.
  free: {
    oneLetter: (answer: string) =>
      `The answer is ${caps(answer)}, and the ✓ letters are given. Type one letter that makes another word, then Enter.`,
    present: (answer: string, letters: readonly string[], example: string) =>
      `A ↔\uFE0E needs a letter of ${caps(answer)} from another place: ${or(letters.map(caps))}. ${caps(example)} is one way.`,
    absent: (answer: string, example: string) =>
      `Five × need a word with no letter of ${caps(answer)} at all, such as ${caps(example)}.`,
    moral:
      'That is Reverse: find a word for each row, in any order. Hard and Strict each add a rule between the rows.',
  },
  hard: {
    below: (standing: string, found: string, refused: string) =>
      `${caps(standing)} found ${caps(found)}, so every row below it must use ${caps(found)}. ${caps(refused)} earns these clues: see if Hard takes it.`,
    above: (refused: string) =>
      `It works upwards too: this row may find only a letter that the rows below have. Try ${caps(refused)}.`,
    moral:
      'That is Hard: a letter found in one row is in every row below. So choose your ↔\uFE0E letters to agree.',
  },
  strict: {
    spent: (standing: string, spent: readonly string[], letter: string, refused: string) =>
      `Letters ruled out stay out! ${caps(standing)} has spent ${and(spent.map(caps))}. Type ${caps(letter)} to make ${caps(refused)}, and see.`,
    unspent: 'Now five × letters that no row has spent. The number on a key is the row that spent it.',
    moral:
      'That is Strict: letters ruled out stay out, letters found stay in, and a ↔\uFE0E moves. Fill the tight rows first.',
  },
}
