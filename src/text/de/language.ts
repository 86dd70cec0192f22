import type { Text } from '../text.ts'

export const language = {
  title: 'Sprache',
  otherWords: 'Mit Wörtern einer anderen Sprache spielen',
  words: 'Wörter',
  wordsDetail:
    'Jede Sprache hat eigene Rätsel, Statistiken und Serien. Ein Link öffnet immer seine eigenen Wörter.',
  inLanguage: (name, language) => `${name} (${language})`,
  offer: 'Fivefold gibt es jetzt auf Deutsch.',
  accept: 'Wechseln',
} satisfies Text['language']
