import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { caps, counted } from './grammar.ts'

export const screenshot = {
  field: 'Capture d’écran',
  about: 'Elle est lue sur cet appareil, jamais enregistrée ni envoyée. Ou tape les mots :',
  reading: 'Lecture de ta capture…',
  tooManyBytes: (limit) => `Cette image dépasse la limite de ${limit} Mo. Recadre-la, ou tape tes essais.`,
  tooManyPixels: (limit) =>
    `Cette image dépasse la limite de ${limit} mégapixels. Recadre-la, ou tape tes essais.`,
  undecodable:
    'Ce navigateur ne sait pas ouvrir ce fichier comme une image. Essaie un PNG ou un JPEG, ou tape tes essais.',
  failed: 'Impossible de lire cette image pour l’instant. Réessaie, ou tape tes essais.',
  refusals: {
    'no-board':
      'Aucune grille de lettres n’a été trouvée dans cette image. Prends-en une autre, ou tape tes essais.',
    'covered-board': 'Quelque chose cache la grille. Ferme-le et refais une capture, ou tape tes essais.',
    'several-boards': 'Cette image a plusieurs grilles. Recadre-la sur une seule, ou tape tes essais.',
    'too-many-rows': 'Cette grille a plus de six lignes, et le coach s’arrête à six.',
  },

  title: 'C’est bien ta partie ?',
  board: 'La grille telle qu’elle a été lue',
  tapToCorrect: 'Touche une case pour la corriger.',
  doubtfulRow: (row, hasChoices) =>
    hasChoices ? `Quel est le mot de la ligne ${row} ?` : `La ligne ${row} était difficile à lire.`,
  otherWord: 'Autre',
  correctRow: 'Corriger',
  doubts: {
    'rows-above': 'Des lignes sont peut-être cachées au-dessus. S’il en manque, tape plutôt ta partie.',
    'rows-below': 'Des lignes sont peut-être cachées en dessous. S’il en manque, tape plutôt ta partie.',
    colours: 'Les couleurs étaient difficiles à distinguer. Vérifie les indices.',
    'clues-clash': 'Aucun mot de notre liste ne respecte tous ces indices. Vérifie chaque ligne.',
    'unknown-words': 'La plupart de ces mots ne sont pas dans notre liste. Vérifie les lettres et la langue.',
  },
  lost: 'Ces six essais n’ont pas trouvé le mot. Quel était-il ?',
  unfinished: 'Cette partie n’est pas finie. Le solveur peut montrer ce qui reste possible.',
  toSolver: 'Ouvrir dans le solveur',
  misfit: (row, answer) =>
    `Les indices de la ligne ${row} ne vont pas avec la réponse ${caps(answer)}. Touche une case marquée pour la corriger.`,
  typeInstead: 'Taper les mots',
  language: 'Langue des mots',

  row: {
    title: (row) => `Ligne ${row}`,
    word: 'Mot',
    clues: 'Indices',
    tapForClue: 'Touche une case pour changer son indice.',
    done: 'Terminé',
  },
} satisfies Text['coach']['screenshot']

export const sharedGrid = {
  board: 'La grille que tu as collée',
  ask: 'Un résultat partagé n’a pas de mots. Tape la réponse et tes essais : chacun sera comparé à sa ligne.',
  opener: (word) => `Commencer par ${caps(word)}`,
  remove: 'Retirer la grille',
  misfit: (word, row, answer) =>
    `${caps(word)} ne donne pas les indices de la ligne ${row} avec ${caps(answer)}.`,
  wrongCount: (rows, guesses) =>
    `La grille a ${counted(rows, 'ligne')}, et tu as tapé ${counted(guesses, 'mot')}.`,
  faults: {
    'no-grid': 'Ce résultat n’a pas la grille d’une partie entière. Tape plutôt tes essais.',
    several: 'Il y a plusieurs résultats. Ne colle que le tien, ou tape tes essais.',
  },
} satisfies Text['coach']['sharedGrid']

export const wordleDay = {
  today: 'Wordle du jour',
  clear: 'Sans date',
  anotherDay: 'Un autre jour',
  date: 'Date',
  outOfRange: (first) => `Choisis un jour entre le ${dates.long(first)} et aujourd’hui.`,
  unchosen: 'C’était Wordle ? Choisis son jour pour qu’il compte dans tes groupes.',
  chosen: (puzzle, day) => `${puzzle}, ${dates.withWeekday(day).toLowerCase()}. Il compte dans tes groupes.`,
  conflict: {
    title: (day) => `Était-ce le Wordle du ${dates.withWeekday(day).toLowerCase()} ?`,
    keptGame: (answer) =>
      `Tu as gardé une autre partie pour ce jour, avec la réponse ${caps(answer)}. Celle-ci prendrait sa date.`,
    groupAnswer: (group, answer) => `Dans ${group}, la réponse de ce jour est ${caps(answer)}.`,
    groupResult: (group) => `Dans ${group}, tu as déjà un autre résultat pour ce jour.`,
    thisDay: 'Oui, ce jour-là',
    noDay: 'La garder sans date',
  },
} satisfies Text['coach']['wordleDay']
