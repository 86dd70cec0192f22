export const language = {
  title: 'Language',
  otherWords: 'Play with words in another language',
  words: 'Words',
  wordsDetail: 'Each language has its own puzzles, stats and streaks. A link always opens in its own words.',
  /** `language` is in its own words: "Guess (Español)". */
  inLanguage: (name: string, language: string) => `${name} (${language})`,
  /** Shown in this language, once, to a player who has been playing in English. It names this language. */
  offer: 'Fivefold is now in English too.',
  accept: 'Switch',
}
