import { dayOn, type GuessingGame } from './game.ts'

/** "Le Mot (@WordleFR) #1698 5/6". A loss is "💀/6". */
export const leMot: GuessingGame = {
  name: 'Le Mot',
  dayZero: dayOn('2022-01-09'),
  heading: String.raw`le mot(?: \(@?wordlefr\))?`,
  guesses: 6,
  tiles: 5,
}
