import type { Text } from '../text.ts'
import { counted } from './grammar.ts'

export const open = {
  paste: 'Coller',
  title: 'Coller',
  lead: 'Résultats, discussion, lien, capture d’écran ou code de sauvegarde : tout arrive au bon endroit.',
  field: 'Résultats, lien ou code',
  open: 'Ouvrir',
  pasteAndOpen: 'Coller et ouvrir',
  pasteRefused: 'Le navigateur n’a pas laissé Fivefold lire le presse-papiers. Colle plutôt dans le champ.',
  nothingToPaste: 'Il n’y a rien à coller. Copie d’abord les messages, le lien ou l’image.',
  nothingKnown: 'Ce n’est ni un lien ni un code Fivefold, et il n’y a aucun résultat dedans.',
  shareLost: 'Ce que tu as partagé n’est pas arrivé. Recommence, ou colle-le ici.',

  chooseBelow: 'Choisis ci-dessous quoi en faire.',
  oneLinkFails: ({ kind }) =>
    kind === 'newer-code'
      ? 'Un des liens vient d’une version plus récente de Fivefold. Mets l’appli à jour par Internet pour l’ouvrir.'
      : 'Un des liens a été coupé ou modifié en route : il n’est donc pas proposé.',
  forTable: 'Pour le classement',
  results: (count) => counted(count, 'résultat'),
  addToFriends: 'Ajouter à Amis',
  toReview: 'À analyser',
  askCoach: 'L’avis du coach',
  toPlay: 'À jouer',
  lastLinks: (shown, all) => `les ${shown} derniers sur ${all}`,
  toReverse: 'À jouer à l’envers',

  link: {
    archive: (game) => `${game} : archives`,
    date: (game, puzzle) => `${game} : défi ${puzzle}`,
    custom: (game, place) => `${game} : défi perso${place ? ` ${place}` : ''}`,
    practice: (game) => `${game} : Illimité`,
    today: (game) => `${game} : défi du jour`,
  },
} satisfies Text['open']
