import type { Text } from '../text.ts'

export const about = {
  title: 'Acerca de',
  version: (version) => `Fivefold ${version}`,
  games: (hrefs) => (
    <>
      Encuentra la palabra. Luego, los intentos. En <a href={hrefs.guess}>Adivina</a>, las pistas te llevan a
      la respuesta. En <a href={hrefs.reverse}>Al revés</a>, tienes la respuesta y buscas los intentos. Estos
      y <a href={hrefs.today}>los demás retos</a> cambian cada día, y todos funcionan sin conexión.
    </>
  ),
  independence:
    'Fivefold es independiente. The New York Times, dueño de Wordle, no lo hace ni lo respalda, y no tiene relación con él.',
  howToPlay: 'Cómo se juega',
  privacyTitle: 'Privacidad',
  privacy:
    'Sin cuenta, sin anuncios y sin rastreo. Tus partidas se quedan en este dispositivo, salvo que las compartas o las exportes.',
  thanks: 'Agradecimientos',
  cryptics: 'La lista de palabras en inglés se apoya en el UK Advanced Cryptics Dictionary:',
  notices: {
    scowl: 'SCOWL, la lista de palabras en inglés',
    wordnet: 'WordNet, fuente de significados en inglés',
    'popular-english-words': 'Popular English Words, por la frecuencia de cada una',
    subtitles: 'OpenSubtitles, por la frecuencia de las palabras en otros idiomas',
    fonts: 'Tipografías con las que se leen las letras de una captura',
    libraries: 'Bibliotecas de software',
  },
  wordListNotice: (language) => `Listas de palabras: ${language}`,
} satisfies Text['about']
