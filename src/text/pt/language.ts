import type { Text } from '../text.ts'

export const language = {
  title: 'Idioma',
  otherWords: 'Jogar com palavras de outro idioma',
  words: 'Palavras',
  wordsDetail:
    'Cada idioma tem seus desafios, números e sequências. Um link sempre abre com as palavras do idioma dele.',
  inLanguage: (name, language) => `${name} (${language})`,
  offer: 'Agora tem Fivefold em português.',
  accept: 'Mudar',
} satisfies Text['language']
