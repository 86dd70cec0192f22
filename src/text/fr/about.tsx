import type { Text } from '../text.ts'

export const about = {
  title: 'À propos',
  version: (version) => `Fivefold ${version}`,
  games: (hrefs) => (
    <>
      Trouve le mot. Puis retrouve les essais. Dans <a href={hrefs.guess}>Devine</a>, les indices te mènent à
      la réponse. Dans <a href={hrefs.reverse}>À l’envers</a>, tu as la réponse et tu cherches les essais. Ces
      défis et <a href={hrefs.today}>tous les autres</a> changent chaque jour, et marchent hors ligne.
    </>
  ),
  independence:
    'Fivefold est indépendant. Il n’est ni créé ni approuvé par le New York Times, propriétaire de Wordle, et n’a aucun lien avec lui.',
  howToPlay: 'Comment jouer',
  privacyTitle: 'Vie privée',
  privacy:
    'Pas de compte, pas de pub, pas de pistage. Tes parties restent sur cet appareil, sauf si tu les partages ou les exportes.',
  thanks: 'Remerciements',
  cryptics: 'La liste des mots anglais puise dans le UK Advanced Cryptics Dictionary :',
  notices: {
    scowl: 'SCOWL, la liste des mots anglais',
    wordnet: 'WordNet, une source de définitions',
    'popular-english-words': 'Popular English Words, pour la fréquence des mots anglais',
    subtitles: 'OpenSubtitles, pour la fréquence des mots des autres langues',
    fonts: 'Les polices qui servent à lire les lettres d’une capture d’écran',
    libraries: 'Bibliothèques logicielles',
  },
  wordListNotice: (language) => `Listes de mots : ${language}`,
} satisfies Text['about']
