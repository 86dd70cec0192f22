import type { Mode } from '../../core/origin.ts'
import type { Rule } from '../../core/rules.ts'
import type { Variant } from '../../core/variant.ts'
import { names } from './names.ts'

export const report = {
  contact: 'Contact',
  clueTitle: 'Report a clue',
  wordTitle: (word: string) => `Report ${word}`,
  surprises: (helpHref: string) => (
    <>
      Most surprises come from <a href={helpHref}>repeated letters</a>. If it still looks wrong, please tell
      us.
    </>
  ),
  listed: 'It is in the word list. What is wrong?',
  complaints: { 'unwanted-word': "Doesn't belong", 'wrong-meaning': 'Its meaning' },
  unlisted:
    'It is not in the word list, which lacks some regional and rare words. You may well have spelt it right.',
  about: 'What is it about?',
  topics: { word: 'A word', clue: 'A clue', other: 'Other' },
  word: 'Word',
  guess: 'Guess',
  answer: 'Answer',
  needsWord: 'Type the word, and the report appears here.',
  needsPair: 'Type two words of one length, and the report appears here.',
  message: 'Your message',
  remark: 'Remark (optional)',
  preview: 'All that the report holds',

  send: {
    noAddress:
      'This copy of Fivefold has no contact address. Share or copy the report, and send it to whoever gave you the game.',
    toPage: (host: string) =>
      `Reports go to a page at ${host}. Paste yours there. You will need to be online.`,
    openPage: 'Copy and open the page',
    toEmail: (address: string) => `It goes to ${address}, from your own mail app.`,
    tooLong: 'It is long, so paste it in.',
    write: 'Write the email',
    copyAndWrite: 'Copy and write the email',
    copy: 'Copy',
    copied: 'Copied. Paste it into your message.',
    notCopied: 'This browser does not let Fivefold copy. Select the report above, and copy it.',
  },

  subjects: {
    'missing-word': 'Fivefold: a missing word',
    'unwanted-word': 'Fivefold: a word that does not belong',
    'wrong-meaning': 'Fivefold: a wrong meaning',
    scoring: 'Fivefold: a scoring error',
    pair: 'Fivefold: a scoring error',
    contact: 'Fivefold: a message',
  },

  /** The lines of the report itself. `clues` are symbols, such as ✓↔×××. */
  lines: {
    version: (version: string) => `Version: ${version}`,
    word: (word: string) => `Word: ${word}`,
    language: (language: string) => `Language: ${language}`,
    isListed: (isListed: boolean): string => `In the word list: ${isListed ? 'yes' : 'no'}`,
    answer: (word: string) => `Answer: ${word}`,
    guess: (wordAndClues: string) => `Guess: ${wordAndClues}`,
    puzzle: (variant: Variant, mode: Mode, dated?: { number: string; date: string }) =>
      `Puzzle: ${names.variant(variant)}, ${names.mode[mode]}${dated ? ` ${dated.number} (${dated.date})` : ''}`,
    rule: (rule: Rule) => `Rule: ${names.rule[rule]}`,
    board: (board: number) => `Board ${board}`,
    row: (row: number, word: string | undefined, clues: string) =>
      `Row ${row}: ${word ?? '(empty)'} ${clues}`,
    inQuestion: (row: number, board: number | undefined, refused: string | undefined) =>
      `In question: ${board ? `board ${board}, ` : ''}row ${row}${refused ? `, which refused ${refused}` : ''}`,
    link: (link: string) => `Link: ${link}`,
  },
}
