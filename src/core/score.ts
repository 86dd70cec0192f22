import { type Letter, positionsOf, type Word } from './word.ts'

/** From worst to best. A clue's place here is also its digit in link codes. */
export const CLUES = ['absent', 'present', 'correct'] as const

export type Clue = (typeof CLUES)[number]

export type Clues = readonly Clue[]

/** A word on the board, with the clues that it earned. */
export interface Row {
  readonly word: Word
  readonly clues: Clues
}

/** The clues that `guess` earns against `answer`. Each answer letter is used once, right places first. */
export function score(guess: Word, answer: Word): Clues {
  const positions = positionsOf(answer)
  const unused = positions.map((position) => (guess[position] === answer[position] ? '' : answer[position]))
  return positions.map((position) => {
    if (guess[position] === answer[position]) return 'correct'
    const copy = unused.indexOf(guess[position])
    if (copy < 0) return 'absent'
    unused[copy] = ''
    return 'present'
  })
}

export function scoredRow(word: Word, answer: Word): Row {
  return { word, clues: score(word, answer) }
}

export function sameClues(a: Clues, b: Clues): boolean {
  return a.length === b.length && a.every((clue, position) => clue === b[position])
}

export function isSolved(clues: Clues): boolean {
  return clues.every((clue) => clue === 'correct')
}

/** Whether `word` could be the answer that gave `row` its clues. */
export function couldBeAnswer(word: Word, row: Row): boolean {
  return sameClues(score(row.word, word), row.clues)
}

/** How many copies of `letter` the row proves the answer to hold. */
export function provenCopies(letter: Letter, { word, clues }: Row): number {
  return clues.filter((clue, position) => word[position] === letter && clue !== 'absent').length
}

/** The best clue that each letter has earned, which is what its key shows. */
export function bestClues(rows: readonly Row[]): ReadonlyMap<Letter, Clue> {
  const best = new Map<Letter, Clue>()
  for (const clue of CLUES) {
    for (const { word, clues } of rows) {
      for (const position of positionsOf(word))
        if (clues[position] === clue) best.set(word.charAt(position), clue)
    }
  }
  return best
}
