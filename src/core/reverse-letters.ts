import { alphabetOf, type Language, languageOf } from './language/language.ts'
import { findClash } from './reverse-play.ts'
import { type Filling, fillingOf, type ReverseRound } from './reverse-round.ts'
import type { Rule } from './rules.ts'
import { type Clues, sameClues, score } from './score.ts'
import { type Letter, POSITIONS, type Word } from './word.ts'

/** Stands for any letter that the answer lacks: they all score alike. */
const FOREIGN = '.'

/** Every way to lay out the answer's letters, and others, that earns `clues`. They need not be words. */
export function layoutsEarning(answer: Word, clues: Clues): Word[] {
  let layouts = ['']
  for (const position of POSITIONS) {
    const own = answer.charAt(position)
    const others = [...new Set(answer)].filter((letter) => letter !== own)
    const letters = { correct: [own], present: others, absent: [...others, FOREIGN] }[
      clues[position] ?? 'absent'
    ]
    layouts = layouts.flatMap((start) => letters.map((letter) => start + letter))
  }
  return (layouts as Word[]).filter((layout) => sameClues(score(layout, answer), clues))
}

/** For each tile of `row`, the letters that its clues and the words in the other rows bar. No list is consulted. */
export function barredLetters(
  rule: Rule,
  answer: Word,
  clues: Clues,
  filling: Filling,
  row: number,
  language: Language = 'en',
): ReadonlySet<Letter>[] {
  const layouts = layoutsEarning(answer, clues).filter(
    (layout) => !findClash(rule, answer, filling, row, layout),
  )
  const spent = spentLetters(rule, answer, filling, row)
  return POSITIONS.map((position) => {
    const open = new Set(layouts.map((layout) => layout.charAt(position)))
    const isOpen = (letter: Letter): boolean =>
      answer.includes(letter) ? open.has(letter) : open.has(FOREIGN) && !spent.has(letter)
    return new Set([...alphabetOf(language).letters].filter((letter) => !isOpen(letter)))
  })
}

export function barredInRound(round: ReverseRound, row: number): ReadonlySet<Letter>[] {
  const { rule, puzzle } = round
  return barredLetters(rule, puzzle.answer, puzzle.rows[row] ?? [], fillingOf(round), row, languageOf(puzzle))
}

/** Under Strict no two rows share a letter that the answer lacks: the row, other than `row`, that holds each. */
export function spentLetters(
  rule: Rule,
  answer: Word,
  filling: Filling,
  row: number,
): ReadonlyMap<Letter, number> {
  const spent = new Map<Letter, number>()
  if (rule !== 'strict') return spent
  for (const [other, word = ''] of filling.entries()) {
    for (const letter of other === row ? '' : word) if (!answer.includes(letter)) spent.set(letter, other)
  }
  return spent
}
