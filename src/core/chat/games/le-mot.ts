import { dayOn, type GuessingGame, headed } from './game.ts'

/** "Le Mot (@WordleFR) #1698 5/6". A loss is "💀/6". */
export const leMot: GuessingGame = {
  name: 'Le Mot',
  dayZero: dayOn('2022-01-09'),
  heading: headed(String.raw`le mot(?: \(@?wordlefr\))?`),
  guesses: 6,
  tiles: 5,
  lookalike: /\ble mot\b.{0,30}\barchive/iu,
}
