import type { Text } from '../text.ts'
import { puzzle, score } from './friends-games.ts'
import { counted, number, numberWord } from './grammar.ts'

export const adding = {
  chat: 'Discussion',
  chatHint: 'Colle les messages ici, bavardages compris.',
  longChat: (characters) => `Une longue discussion est collée : ${number(characters)} caractères.`,
  chatFile: 'Fichier',
  fileHint: 'Un export ou un tableau : texte, zip, JSON ou CSV',
  reading: 'Lecture…',
  readSoFar: 'Déjà lu',
  cancelReading: 'Arrêter la lecture',
  addResults: 'Ajouter',
  makePuzzle: 'En faire un défi À l’envers',

  foundNone: 'Aucun résultat à ajouter n’a été trouvé.',
  foundNoneYet: 'Ces résultats attendent d’abord ta réponse.',
  found: (results) => `${counted(results, 'résultat trouvé')}.`,
  foundFrom: (results, players) =>
    `${counted(results, 'résultat trouvé')}, pour ${counted(players, 'joueur')}.`,
  alreadyHere: (results) => `${number(results)} déjà ici.`,
  loneResult: (game, puzzleNumber, result) => `Nº ${puzzleNumber} : ${score(game, result)}`,
  results: (count) => counted(count, 'résultat'),
  andMore: (count) => `et ${number(count)} de plus`,
  passedOver: 'Ignorés',
  passedOverBefore: 'Jeux déjà ignorés',
  reason(why) {
    switch (why.kind) {
      case 'quoted':
        return 'Citation de quelqu’un d’autre'
      case 'talk':
        return 'Un score dans une remarque, sans grille'
      case 'archive':
        return 'Tiré des archives, pas joué le jour même'
      case 'helped':
        return 'Joué avec de l’aide'
      case 'not-daily':
        return 'Illimité ou défi perso, pas un défi du jour'
      case 'no-number':
        return 'Pas de numéro de défi, donc pas de date'
      case 'no-score':
        return 'Ni score ni grille terminée'
      case 'no-grid':
        return 'Des carrés qui ne forment pas une grille'
      case 'unfit-grid':
        return 'Une grille qui contredit son score (le score est gardé)'
      case 'other-game':
        return `${why.name}, qui n’a pas de classement ici`
      case 'several-boards':
        return `Un autre jeu, à ${numberWord(why.boards)} grilles`
      case 'unread-cell':
        return `« ${why.cell} », illisible, à la ligne ${why.row}`
    }
  },
  doubtful: (name) => `Compter quand même « ${name} »`,
  doubtfulDetail: (results, game) =>
    `${counted(results, 'résultat ignoré')} : ce n’est peut-être pas ${game}.`,
  fromRemoved: (name, results) =>
    `${name} ne fait plus partie de ce groupe : ${results === 1 ? 'son résultat est masqué' : `ses ${number(results)} résultats sont masqués`}.`,
  stayRemoved: (results) =>
    results === 1
      ? '1 déjà retiré n’est pas rétabli.'
      : `${number(results)} déjà retirés ne sont pas rétablis.`,

  whose: (game, puzzleNumber, result) => `À qui est ${puzzle(game, puzzleNumber)}, ${score(game, result)} ?`,
  whoseAll: (results) => `À qui sont ces ${counted(results, 'résultat')} sans nom ?`,
  name: 'Nom',
  newName: 'Ou un nouveau nom',
  whichGame: 'De quel jeu vient ce tableau ?',
  whichDate: (written) => `À quelle date correspond ${written} ?`,
  whenCopied: 'Quand ces messages ont-ils été copiés ?',
  otherDay: 'Ou un autre jour',

  addTo: 'Ajouter à',
  aNewGroup: 'Un nouveau groupe',
  strangers: (group) => `Personne ici n’est du groupe ${group} : c’est peut-être un nouveau groupe.`,

  sayWhose: 'Dis d’abord à qui il est.',
  answerFirst: 'Réponds d’abord à la question sur les dates.',
  nothingToAdd: 'Il n’y a aucun résultat à ajouter.',
  pasteFirst: 'Colle d’abord une discussion, ou choisis son fichier.',

  saving: 'Enregistrement…',
  notSafe: 'Ces résultats ne sont pas encore à l’abri. Fivefold continue d’essayer de les enregistrer.',
  added: (results) => `${counted(results, 'résultat ajouté')}.`,
  nothingNew: 'Rien de nouveau.',
  wereHere: (results) => `${number(results)} ${results === 1 ? 'était' : 'étaient'} déjà là.`,
  leftOutNameless: (results) => `${counted(results, 'résultat ignoré')}, faute de nom.`,
  leftOutUndated: 'Ceux dont la date était inconnue ont été ignorés.',

  refusals: {
    pasteTooLarge: (megabytes) =>
      `On ne peut pas coller plus de ${megabytes} Mo. Exporte la discussion, et choisis son fichier.`,
    fileTooLarge: (megabytes) =>
      `Ça dépasse la limite de ${megabytes} Mo de texte. Ajoute la discussion en plusieurs fois.`,
    severalChats: (chats) =>
      `Cet export contient ${counted(chats, 'discussion')}. Dans Telegram, ouvre celle que tu veux et n’exporte qu’elle.`,
    unreadExport: (format) =>
      `C’est un export en ${format}, d’un type que Fivefold ne lit pas. Copie et colle les messages, ou exporte la discussion en texte.`,
    noYear: (cell) =>
      `La date « ${cell} » n’a pas d’année. Affiche l’année dans les dates du tableau, puis réessaie.`,
    picture:
      'C’est une image, et Fivefold ne lit ici que du texte. Copie les messages, ou exporte la discussion.',
    'web-page': 'C’est une page web. Exporte de nouveau la discussion, en JSON ou en texte.',
    workbook:
      'C’est un fichier de tableur, comme un .xlsx. Ouvre-le, choisis Enregistrer sous ou Télécharger, puis CSV UTF-8. Ou copie ses cellules et colle-les ici.',
    'damaged-zip': 'Ce zip est coupé, abîmé ou verrouillé. Exporte de nouveau la discussion.',
    'no-chat-in-zip': 'Ce zip ne contient pas de discussion : aucun fichier .txt, .json ou .csv.',
    'several-files': 'Ce zip contient plusieurs textes. Décompresse-le, et choisis la discussion.',
    'slack-zip':
      'C’est l’export de tout un espace Slack. Décompresse-le, et choisis le fichier d’un jour dans le dossier du canal. Ou copie les messages et colle-les ici.',
    'damaged-export': 'Cet export est coupé ou abîmé. Exporte de nouveau la discussion.',
    'too-nested': 'Ce JSON est bien plus imbriqué qu’un export de discussion : il n’a pas été lu.',
    'line-too-long': 'Une ligne est bien plus longue qu’un message : ce n’est donc pas une discussion.',
    'too-many-lines': 'Il y a trop de lignes pour une seule lecture. Ajoute la discussion en plusieurs fois.',
    'not-utf8':
      'Ce fichier n’est pas en UTF-8 : les noms seraient déformés. Réenregistre-le en CSV UTF-8, ou colle son texte.',
    'sheet-without-names':
      'Ce tableau ne dit pas à qui sont les scores. Inclus la ligne ou la colonne des noms.',
    'not-read': 'La lecture a échoué. Réessaie.',
  },
} satisfies Text['friends']['adding']
