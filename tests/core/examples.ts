import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { CLUE_SYMBOLS } from '../../src/core/clue-names.ts'
import { newGuessRound, playGuess } from '../../src/core/guess-round.ts'

export const symbols = (clues) => clues.map((clue) => CLUE_SYMBOLS[clue]).join('')

/** Few letters, so that nearly every word repeats one. */
export const crowdedWord = fc.string({ unit: fc.constantFrom(...'abcd'), minLength: 5, maxLength: 5 })

export const anyWord = fc.stringMatching(/^[a-z]{5}$/)

export function readCases(name) {
  const text = readFileSync(new URL(`cases/${name}.tsv`, import.meta.url), 'utf8')
  const [columns, ...lines] = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('\t'))
  return lines.map((cells) => Object.fromEntries(columns.map((column, index) => [column, cells[index]])))
}

/** A round of Daily 359 in which every word is accepted. */
export function roundWith(answer, guesses, { rule = 'free', origin = { mode: 'daily', day: 20_812 } } = {}) {
  return guesses.reduce(
    (round, guess, index) => playGuess(round, guess, 1000 + index, () => true).round,
    newGuessRound(origin, { answer, message: '' }, rule),
  )
}
