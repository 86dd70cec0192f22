import type { Clash } from '../../core/reverse-play.ts'
import type { Filling } from '../../core/reverse-round.ts'
import { type ReverseRound, reverseStatus, shownWords } from '../../core/reverse-round.ts'
import type { Rule } from '../../core/rules.ts'
import type { Clues } from '../../core/score.ts'
import { POSITIONS, type Word } from '../../core/word.ts'
import { cluesText } from '../../ui/ClueText.tsx'
import { copiesText, counted, listed, ordinal } from '../../ui/wording.ts'
import type { HintAdvice } from '../../worker/reverse-jobs.ts'
import type { News } from './reversing.ts'

/** Each rule in one plain line. */
export const RULE_LINES: Record<Rule, string> = {
  free: 'Any different words will do.',
  hard: 'A letter found is in every row below.',
  strict: 'A letter ruled out stays out, and one found is in every row below.',
}

/** What a newcomer most needs to know of each, in fewer words still. */
export const RULE_CATCHES = { hard: 'Letters found stay in use.', strict: 'Letters ruled out stay out.' }

/** "row 2", "rows 1 and 3". */
export function rowsText(rows: readonly number[]): string {
  return `row${rows.length > 1 ? 's' : ''} ${listed(rows.map((row) => row + 1))}`
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** Why each tile of `word` that misses its clue does so. Tiles with one cause share a sentence. */
export function mismatchText(word: Word, answer: Word, earned: Clues, wanted: Clues): string {
  const missed = POSITIONS.filter((at) => earned[at] !== wanted[at])
  const unplaced = missed.filter((at) => wanted[at] !== 'correct')
  const letters = (isCause: (at: number, letter: string) => boolean): string[] => [
    ...new Set(
      unplaced.filter((at) => isCause(at, word.charAt(at))).map((at) => word.charAt(at).toUpperCase()),
    ),
  ]
  const causes: [letters: string[], phrase: (list: string[]) => string][] = [
    [letters((at) => earned[at] === 'correct'), (list) => `${listed(list)} right there`],
    [letters((at) => earned[at] === 'present'), (list) => `${listed(list)} elsewhere`],
    [
      letters((at, letter) => earned[at] === 'absent' && !answer.includes(letter)),
      (list) => `no ${listed(list, 'or')}`,
    ],
    [
      letters((at, letter) => earned[at] === 'absent' && answer.includes(letter)),
      (list) => `no spare ${listed(list, 'or')}`,
    ],
  ]
  const has = causes.flatMap(([list, phrase]) => (list.length > 0 ? [phrase(list)] : []))
  const needs = missed
    .filter((at) => wanted[at] === 'correct')
    .map((at) => `${answer.charAt(at).toUpperCase()} ${ordinal(at)}`)
  return [
    has.length > 0 && `${answer.toUpperCase()} has ${has.join('; ')}.`,
    needs.length > 0 && `Put ${listed(needs)}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** It names both rows, since either may be the one just typed. `words` are what the rows hold. */
export function clashText({ breach, later }: Clash, words: readonly string[]): string {
  if (breach.kind === 'repeated-word') {
    return `${breach.word.toUpperCase()} can't be in both ${rowsText([breach.row, later])}.`
  }
  const [upper, lower] = [breach.row, later].map((row) => `${words[row]?.toUpperCase()} in row ${row + 1}`)
  const letter = breach.letter.toUpperCase()
  switch (breach.kind) {
    case 'moved-letter':
      return `${upper} shows ${letter} is ${ordinal(breach.position)}, but ${lower} does not keep it there.`
    case 'ruled-out-place':
      return `${upper} shows ${letter} can't be ${ordinal(breach.position)}, but ${lower} has it there.`
    case 'too-few-copies':
      return breach.copies > 1
        ? `${upper} finds ${copiesText(breach.copies, letter)}, but ${lower} has fewer.`
        : `${upper} finds ${letter}, but ${lower} leaves it out.`
    case 'too-many-copies':
      return breach.copies > 0
        ? `${upper} shows there is no more than ${copiesText(breach.copies, letter)}, but ${lower} has more.`
        : `${upper} rules out ${letter}, but ${lower} uses it.`
  }
}

export function hintText({ hint, clears, stranded }: HintAdvice, filling: Filling): string {
  const cleared = clears.length > 0 ? `${capitalised(rowsText(clears))} cleared. ` : ''
  if (hint.step === 'word') return `${cleared}${hint.word.toUpperCase()} fits row ${hint.row + 1}.`
  if (hint.step === 'letter') {
    return `${cleared}Try ${hint.letter.toUpperCase()} ${ordinal(hint.position)} in row ${hint.row + 1}. The next hint gives the word.`
  }
  const { deadEnds } = hint
  const rows = rowsText(deadEnds)
  if (hint.step === 'rare') {
    const way =
      deadEnds.length > 0
        ? `Change ${rows} and everyday words will do.`
        : 'The next hint helps with an open row.'
    return `This can be completed, but only with a rare word. ${way}`
  }
  if (deadEnds.length === 0)
    return 'So far so good: your rows can be completed. The next hint helps with an open row.'
  return deadEndText(deadEnds, stranded, filling)
}

/** `stranded` is an open row for which no word is left. */
export function deadEndText(rows: readonly number[], stranded: number | undefined, filling: Filling): string {
  const words = listed(rows.map((row) => filling[row]?.toUpperCase() ?? ''))
  const result =
    stranded === undefined ? 'the open rows cannot all be filled' : `no word fits row ${stranded + 1}`
  return `${capitalised(rowsText(rows))} ${rows.length > 1 ? 'are dead ends' : 'is a dead end'}: with ${words} there, ${result}.`
}

/** The state of play and the picked row, for someone who hears them. */
export function announcementOf(round: ReverseRound, { filling, pickedRow, filledRow }: News): string {
  const status = reverseStatus(round)
  if (status === 'won') return 'Solved. Every row fits.'
  if (status === 'lost') return `You gave up. A solution: ${shownWords(round).join(', ').toUpperCase()}.`
  const { answer, rows } = round.puzzle
  const open = counted(filling.filter((word) => !word).length, 'row')
  const word = filling[pickedRow]
  const fits =
    filledRow === undefined ? '' : `${filling[filledRow]?.toUpperCase()} fits row ${filledRow + 1}. `
  const picked = `Row ${pickedRow + 1} ${word ? `holds ${word.toUpperCase()}` : `needs: ${cluesText(rows[pickedRow] ?? [])}`}`
  return `${fits}${open} to fill against ${answer.toUpperCase()}. ${picked}.`
}
