import type { Text } from '../text.ts'

export const about = {
  title: 'Über Fivefold',
  version: (version) => `Fivefold ${version}`,
  games: (hrefs) => (
    <>
      Finde das Wort. Dann finde die Versuche. Bei <a href={hrefs.guess}>Raten</a> führen dich Hinweise zum
      Zielwort. Bei <a href={hrefs.reverse}>Retour</a> kennst du es schon und suchst die Versuche. Beide gibt
      es wie <a href={hrefs.today}>die anderen Rätsel</a> jeden Tag neu, und alle laufen auch offline.
    </>
  ),
  independence:
    'Fivefold ist unabhängig. Es stammt nicht von der New York Times, der Wordle gehört, wird von ihr nicht unterstützt und hat keine Verbindung zu ihr.',
  howToPlay: 'So geht’s',
  privacyTitle: 'Datenschutz',
  privacy:
    'Kein Konto, keine Werbung, kein Tracking. Deine Runden bleiben auf diesem Gerät, solange du sie nicht teilst oder exportierst.',
  thanks: 'Mit Dank an',
  cryptics: 'Die englische Wortliste nutzt das UK Advanced Cryptics Dictionary:',
  notices: {
    scowl: 'SCOWL, die englische Wortliste',
    wordnet: 'WordNet, für englische Bedeutungen',
    'popular-english-words': 'Popular English Words, für die Häufigkeit englischer Wörter',
    subtitles: 'OpenSubtitles, für die Häufigkeit in den anderen Sprachen',
    fonts: 'Schriften, mit denen Screenshots gelesen werden',
    libraries: 'Software-Bibliotheken',
  },
  wordListNotice: (language) => `Wortlisten: ${language}`,
} satisfies Text['about']
