import type { Text } from '../text.ts'
import { adding } from './friends-adding.ts'
import { editing } from './friends-editing.ts'
import { puzzle, score, spokenScore, tableName } from './friends-games.ts'
import { champions, options, profile, recap, sharing, table, todayLine } from './friends-table.ts'
import { counted, number } from './grammar.ts'

export const friends = {
  adding,
  editing,
  tableName,
  puzzle,
  score,
  table,
  recap,
  todayLine,
  champions,
  profile,
  sharing,
  options,

  title: 'Amis',
  numberedGroup: (place) => `Amis ${place}`,
  lead: 'Colle la discussion du groupe, avec ses résultats de Wordle, et obtiens son classement.',
  you: 'Toi',
  noName: 'Sans nom',
  addChat: 'Ajouter une discussion',
  group: 'Groupe',
  games: 'Jeux',
  undo: 'Annuler',
  undone: 'C’est annulé.',
  notRead: 'Tes groupes sont illisibles pour l’instant. Aucun n’est perdu, et Fivefold continue d’essayer.',
  unread: (groups) =>
    `Cette version ne sait pas lire ${counted(groups, 'groupe')}, qu’elle conserve sans rien en montrer.`,
  noSuchTable: { title: 'Rien par ici', detail: (name) => `Il n’y a pas de classement « ${name} ».` },
  lastAdd: (results, date) => `Dernier ajout, le ${date} : ${counted(results, 'résultat')}.`,
  undid: (results) => `${counted(results, 'résultat retiré')}.`,

  intro: {
    title: 'Personne ne change ses habitudes',
    lead: 'Tes amis gardent leurs jeux, et publient où ils ont toujours publié. Il n’y a pas de compte.',
    ways: [
      {
        app: 'WhatsApp sur Android',
        how: 'Exporte la discussion, sans médias, et partage-la vers Fivefold s’il est installé. Ou enregistre-la, et choisis ce fichier ici.',
      },
      {
        app: 'WhatsApp sur iPhone',
        how: 'Exporte la discussion, sans médias, puis Enregistrer dans Fichiers. Choisis ce fichier ici.',
      },
      { app: 'Telegram', how: 'Sur un ordinateur, exporte la discussion en JSON.' },
      { app: 'Discord, Slack et les autres', how: 'Sélectionne les messages, copie et colle.' },
      { app: 'Un tableau de scores', how: 'Copie ses cellules et colle-les, ou choisis son fichier CSV.' },
    ],
    privacy: 'Seuls les noms, les scores et les grilles sont gardés, sur cet appareil. Pas les messages.',
    more: 'En savoir plus',
  },

  day: {
    today: 'Aujourd’hui',
    yesterday: 'Hier',
    earlier: 'Défi précédent',
    later: 'Défi suivant',
    tapAGrid: 'Touche une grille pour deviner ses essais',
    spoken: (game, result, isBest, isPlayable) =>
      `, ${spokenScore(game, result)}${isBest ? ', meilleur score du jour' : ''}${isPlayable ? '. Jouer cette grille' : ''}`,
  },

  clash: {
    title: 'Lequel compte ?',
    more: (count) => `Encore ${number(count)} à trancher`,
    question: (name, game, puzzleNumber, results) =>
      `${name} : ${number(results)} résultats pour ${puzzle(game, puzzleNumber)}.`,
    countsNow: 'compte pour l’instant',
    count: 'Compter',
    countLabel: (game, result) => `Compter ${score(game, result)}`,
    counted: (name, game, result) => `${score(game, result)} compte pour ${name}.`,
    give: 'Réattribuer',
    giveLabel: (game, result) => `Réattribuer ${score(game, result)}`,
    giveToNew: 'Le lui attribuer',
    given: (name, game, result) => `${score(game, result)} attribué à ${name}.`,
  },

  who: {
    title: 'Qui est qui',
    whichIsYou: 'Quel nom est le tien ?',
    why: 'Tes défis du jour Fivefold compteront sous ce nom.',
    nameFor: (sender) => `Nom pour ${sender}`,
    skip: 'Passer',
    done: 'Terminé',
  },

  theirGrid: {
    title: 'Devine ses essais',
    typeAnswer: (game, puzzleNumber) =>
      `${puzzle(game, puzzleNumber)}. Fivefold ne connaît pas sa réponse : tape-la ici.`,
    answer: 'Réponse',
    play: 'Jouer',
    wrongAnswer: (answer) =>
      `Aucune suite de mots ne donne cette grille avec ${answer}. Est-ce bien la réponse ?`,
    noPuzzle:
      'Aucune suite de mots ne donne cette grille avec la réponse de ce jour : impossible d’en faire un défi.',
    failed: 'Le défi n’a pas pu être créé. Réessaie.',
  },
} satisfies Text['friends']
