import type { Text } from '../text.ts'

export const language = {
  title: 'Idioma',
  otherWords: 'Jugar con palabras de otro idioma',
  words: 'Palabras',
  wordsDetail:
    'Cada idioma tiene sus retos, estadísticas y rachas. Un enlace se abre siempre con sus propias palabras.',
  inLanguage: (name, language) => `${name} (${language})`,
  offer: 'Fivefold ya está en español.',
  accept: 'Cambiar',
} satisfies Text['language']
