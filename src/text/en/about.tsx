export const about = {
  title: 'About',
  version: (version: string) => `Fivefold ${version}`,
  games: (hrefs: { guess: string; reverse: string; today: string }) => (
    <>
      Find the word. Then find the guesses. In <a href={hrefs.guess}>Guess</a>, clues lead you to the answer.
      In <a href={hrefs.reverse}>Reverse</a>, you have the answer and find the guesses. These and{' '}
      <a href={hrefs.today}>the other puzzles</a> are new every day, and all of them work offline.
    </>
  ),
  independence:
    'Fivefold is independent. It is not made or endorsed by the New York Times, which owns Wordle, and has no tie to it.',
  howToPlay: 'How to play',
  privacyTitle: 'Privacy',
  privacy:
    'No account, no adverts, no tracking. Your rounds stay on this device, unless you share or export them.',
  thanks: 'With thanks',
  cryptics: 'The word list draws on the UK Advanced Cryptics Dictionary:',
  /** By the name of each file in `public/notices/`. The notices themselves are never translated. */
  notices: {
    scowl: 'SCOWL, the word list',
    wordnet: 'WordNet, a source of meanings',
    'popular-english-words': 'Popular English Words, for how common each is',
    subtitles: 'OpenSubtitles, for how common words are in other languages',
    fonts: 'Fonts, from which the letters in a screenshot are read',
    libraries: 'Software libraries',
  },
  /** The title of a language's notice. `language` is its own name for itself. */
  wordListNotice: (language: string) => `Word lists: ${language}`,
}
