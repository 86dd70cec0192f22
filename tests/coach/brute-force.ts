// What the coach's sentences are held to: the game's own scoring and rules, with none of the engine.
import { findBreach } from '../../src/core/rules.ts'
import { couldBeAnswer, score } from '../../src/core/score.ts'

const DIGITS = { absent: 0, present: 1, correct: 2 }
const key = (guess, answer) => score(guess, answer).reduce((sum, clue) => 3 * sum + DIGITS[clue], 0)

/** A ✓ stands just where the letters are equal, which spares most words the scoring. */
export const fitsAll = (word, rows) =>
  rows.every((row) =>
    row.clues.every((clue, place) => (clue === 'correct') === (row.word[place] === word[place])),
  ) && rows.every((row) => couldBeAnswer(word, row))

export function split(guess, answers) {
  const groups = new Map()
  for (const answer of answers) {
    const clues = key(guess, answer)
    groups.get(clues)?.push(answer) ?? groups.set(clues, [answer])
  }
  return [...groups.values()]
}

export const leftBy = (guess, group) => (group[0] === guess ? 0 : group.length)

export const copies = (letter, word) => [...word].filter((one) => one === letter).length

const LOSS = 1000

/** The chance of losing and the mean guesses of `guess`, with perfect play after it. A loss is one guess more. */
export function exactOutlook(guess, { rule, guesses, rows, answers }) {
  const costOf = (word, rows, answers) =>
    split(word, answers).reduce(
      (sum, group) =>
        sum + (group[0] === word ? 0 : best([...rows, { word, clues: score(word, group[0]) }], group)),
      answers.length,
    )
  const best = (rows, answers) => {
    const size = answers.length
    if (rows.length === 6) return size * LOSS
    if (rows.length === 5) return size + (size - 1) * LOSS
    if (size <= 2) return 2 * size - 1
    let least = Infinity
    for (const word of answers) least = Math.min(least, costOf(word, rows, answers))
    // A word that cannot win costs every answer two guesses.
    for (const word of guesses) {
      if (least <= 2 * size) break
      if (split(word, answers).length > 1 && !findBreach(rule, rows, word))
        least = Math.min(least, costOf(word, rows, answers))
    }
    return least
  }
  const cost = costOf(guess, rows, answers)
  const losses = Math.floor(cost / LOSS)
  return { loses: losses / answers.length, guesses: ((cost % LOSS) + losses) / answers.length }
}
