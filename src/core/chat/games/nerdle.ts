import { dayOn, type GuessingGame } from './game.ts'

/** "nerdlegame 1314 3/6" */
export const nerdle: GuessingGame = {
  name: 'Nerdle',
  dayZero: dayOn('2022-01-19'),
  heading: 'nerdle(?:game)?',
  guesses: 6,
  lookalike: /\b(?:mini|micro|midi|maxi|bi|quad|speed|instant|pro|2d|cross)[- ]?nerdle/iu,
}
