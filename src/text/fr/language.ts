import type { Text } from '../text.ts'

export const language = {
  title: 'Langue',
  otherWords: 'Jouer avec les mots d’une autre langue',
  words: 'Mots',
  wordsDetail:
    'Chaque langue a ses défis, ses stats et ses séries. Un lien s’ouvre toujours avec les mots de sa langue.',
  inLanguage: (name, language) => `${name} (${language})`,
  offer: 'Fivefold existe aussi en français.',
  accept: 'Changer',
} satisfies Text['language']
