import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { and, counted, number } from './grammar.ts'

export const link = {
  unnamed: (place) => `Joueur ${place}`,
  ownName: 'Ton nom, tel que les autres le verront',

  faultTitle: 'Ce classement ne s’ouvre pas',
  faults: {
    cut: 'Le lien a été coupé en route. Redemande-le, et copie-le en entier.',
    changed: 'Le lien a été modifié en route. Redemande-le.',
    newer:
      'Le lien vient d’une version plus récente de Fivefold. Mets l’appli à jour par Internet pour l’ouvrir.',
  },

  holds: (game, first, last, today) =>
    first === last
      ? `${game} : résultats du ${dates.inList(first, today)}`
      : `${game} : résultats du ${dates.inList(first, today)} au ${dates.inList(last, today)}`,
  playGuess: 'Jouer au défi du jour',

  keep: {
    title: 'Prends le relais',
    asNew: (results, players) =>
      `Garde ${counted(results, 'résultat')} de ${counted(players, 'joueur')} sur cet appareil. Tu pourras en ajouter depuis la discussion, et repartager le classement.`,
    news: (results, group) => `Ce lien apporte ${counted(results, 'résultat')} au groupe ${group}.`,
    newcomers: (names) => `Du nouveau dans le groupe : ${and(names)}.`,
    nothingNew: (group) => `Le groupe ${group} a déjà tout ce que contient ce lien.`,
    action: 'Garder ce groupe',
  },

  same: {
    title: 'Une seule personne ?',
    question: (name, other) => `${name} et ${other}, est-ce la même personne ?`,
    why: (results) => `Ces deux noms ont ${number(results)} résultats en commun, et aucun ne diffère.`,
    yes: 'Même personne',
    no: 'Deux personnes',
    merged: (name, into) => `${name} et ${into} ne font plus qu’un : ${into}.`,
    next: 'Question suivante',
    keptApart: (name, other) => `${name} et ${other} restent deux joueurs.`,
  },

  grid: {
    title: (name, day, isRecent) => `${name}, ${isRecent ? dates.weekday(day) : dates.short(day)}`,
    ask: (name) => `Demander à ${name}`,
    noAnswer:
      'La réponse n’y figure pas, mais ces mots peuvent la trahir auprès de ceux qui n’ont pas encore joué.',
    message: (name, puzzle, words) =>
      `${name}, j’ai refait ta grille à l’envers (${puzzle}). Tu as bien joué ${and(words)} ?`,
    askUnnamed: 'Poser la question',
    messageUnnamed: (puzzle, words) =>
      `J’ai refait ta grille à l’envers (${puzzle}). Tu as bien joué ${and(words)} ?`,
  },
} satisfies Text['link']
