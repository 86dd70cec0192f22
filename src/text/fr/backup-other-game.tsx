import type { FigureName, Figures } from '../../history/history.ts'
import type { Text } from '../text.ts'
import { importing } from './backup-import.tsx'
import { dates } from './dates.ts'
import { counted, number, sentence } from './grammar.ts'

const FIGURES = {
  played: 'le nombre de parties',
  won: 'le nombre de victoires',
  lost: 'le nombre de défaites',
  streak: 'la série en cours',
  bestStreak: 'la meilleure série',
  winPercent: 'le pourcentage de victoires',
  winsInBars: 'le total des barres',
  winsByPercent: 'le nombre de victoires tiré du pourcentage',
}

const nameOf = (figure: FigureName) =>
  typeof figure === 'number' ? `le nombre de victoires en ${figure}` : FIGURES[figure]

const listOf = ({ played, won, streak, bestStreak }: Figures) =>
  `${counted(played, 'partie')}, ${counted(won, 'victoire')}, série de ${streak}, record de ${bestStreak}`

export const otherGame = {
  title: 'Importe tes stats',
  about: (settingsHref, onFollow) => (
    <>
      Les stats d’un autre jeu de mots s’ajoutent à celles du Devine quotidien en anglais, et leur série
      continue à partir d’aujourd’hui. Tu as joué à Fivefold sur un autre appareil ?{' '}
      <a href={settingsHref} onClick={onFollow}>
        Importe plutôt sa sauvegarde
      </a>
       : si tu saisis ses totaux ici, les parties compteront deux fois.
    </>
  ),
  how: 'Méthode',
  ways: { typed: 'Saisir', json: 'Coller du JSON' },
  json: 'Les stats de l’autre jeu, en JSON',
  jsonPlaceholder: '{"currentStreak": …}',
  fields: {
    played: 'Parties',
    winPercent: '% de victoires',
    streak: 'Série en cours',
    bestStreak: 'Meilleure série',
  },
  wins: 'Victoires par nombre d’essais, si tu les as',
  winsIn: (guesses) => `En ${guesses}`,

  whichStreak: 'Il y a deux séries. Laquelle ce jeu affiche-t-il ?',
  streakOption: ({ streak, bestStreak }) => `Série de ${streak}, record de ${bestStreak}`,
  includesToday: {
    question: 'Tu as aussi gagné ici aujourd’hui. Ces chiffres incluent-ils ce jour ?',
    no: 'Non, ajouter cette victoire',
    yes: 'Oui, ne le compter qu’une fois',
  },
  includesThatDay: {
    question: 'Tu as aussi gagné ici ce jour-là. Ces chiffres l’incluent-ils ?',
    no: 'Non, ajouter cette victoire',
    yes: 'Oui, ne le compter qu’une fois',
  },
  adds: (figures) => `À ajouter : ${listOf(figures)}.`,
  replaces: (played, day) =>
    `Ces chiffres remplacent l’import du ${dates.long(day)} (${counted(played, 'partie')}).`,
  streakFalls: (from, to) => `Ta série passerait de ${number(from)} à ${number(to)}.`,
  confirm: 'Importer',
  imported: (figures) => `Import terminé : ${listOf(figures)}.`,

  brought: (figures, day) => `Import du ${dates.long(day)} : ${listOf(figures)}.`,
  correct: {
    action: 'Les corriger',
    title: 'Corrige tes stats',
    about: (day) => `Donne-les telles qu’elles étaient le ${dates.long(day)}. Elles gardent cette date.`,
    confirm: 'Enregistrer',
    done: (figures) => `C’est corrigé : ${listOf(figures)}.`,
  },
  remove: {
    action: 'Les supprimer',
    title: 'Supprimer les stats importées ?',
    about: (figures) => `Les voici : ${listOf(figures)}. Les parties jouées ici sont conservées.`,
    cancel: 'Les garder',
    confirm: 'Supprimer',
    done: 'Les stats importées ont été supprimées.',
  },

  noStreakChosen: 'Choisis une série.',
  noGames: 'Indique le nombre de parties jouées.',
  fault(fault) {
    switch (fault.kind) {
      case 'no-stats':
        return 'Aucune stat trouvée. Colle un texte comme {"currentStreak": …}, ou saisis les chiffres de l’écran des stats.'
      case 'encoded':
        return 'Fivefold ne sait pas lire ce code. Si ce sont les stats d’un autre jeu, saisis plutôt les chiffres qu’il affiche. Un code Fivefold commence par fivefold-1-.'
      case 'cut-stats':
        return 'Ces stats sont coupées ou abîmées. Copie-les en entier, de { à }.'
      case 'not-a-count':
        return `${sentence(nameOf(fault.figure))}, « ${fault.value} », n’est pas un entier compris entre 0 et ${number(fault.most)}.`
      case 'over-100-percent':
        return 'Le pourcentage de victoires ne peut pas dépasser 100.'
      case 'wins-unknown':
        return 'Indique le pourcentage de victoires, ou les victoires par nombre d’essais.'
      case 'more-than':
        return `${sentence(nameOf(fault.figure))} (${number(fault.value)}) ne peut pas dépasser ${nameOf(fault.limit)} (${number(fault.limitValue)}).`
      default:
        return importing.fault(fault)
    }
  },
} satisfies Text['otherGame']
