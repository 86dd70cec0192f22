import type { Text } from '../text.ts'

export const about = {
  title: 'Sobre',
  version: (version) => `Fivefold ${version}`,
  games: (hrefs) => (
    <>
      Ache a palavra. Depois, ache os palpites. No <a href={hrefs.guess}>Adivinhe</a>, as pistas levam à
      resposta. No <a href={hrefs.reverse}>Reverso</a>, você tem a resposta e procura os palpites. Estes e{' '}
      <a href={hrefs.today}>os outros desafios</a> mudam todo dia, e todos funcionam offline.
    </>
  ),
  independence:
    'O Fivefold é independente. Não é feito nem endossado pelo New York Times, dono do Wordle, e não tem ligação com ele.',
  howToPlay: 'Como jogar',
  privacyTitle: 'Privacidade',
  privacy:
    'Sem conta, sem anúncios, sem rastreamento. Suas partidas ficam neste aparelho, a menos que você as compartilhe ou exporte.',
  thanks: 'Agradecimentos',
  cryptics: 'A lista de palavras em inglês usa o UK Advanced Cryptics Dictionary:',
  notices: {
    scowl: 'SCOWL, a lista de palavras em inglês',
    wordnet: 'WordNet, uma fonte de significados',
    'popular-english-words': 'Popular English Words, para a frequência em inglês',
    subtitles: 'OpenSubtitles, para a frequência nos outros idiomas',
    fonts: 'Fontes usadas para ler as letras de um print',
    libraries: 'Bibliotecas de software',
  },
  wordListNotice: (language) => `Listas de palavras: ${language}`,
} satisfies Text['about']
