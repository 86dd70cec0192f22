import { MAX_PASTE_BYTES } from '../../core/pasted-grids.ts'
import { MAX_REVERSE_ROWS } from '../../core/reverse-round.ts'
import { WORD_LENGTH } from '../../core/word.ts'
import type { Text } from '../text.ts'
import { and, caps, counted, number, numberWord, ordinal } from './grammar.ts'
import { names } from './names.ts'
import { reverse, rowList } from './reverse.tsx'
import { rules } from './rules.ts'

const CLASH_CAUSES = {
  free: 'trop peu de mots donnent ces indices, et aucun ne peut servir deux fois',
  hard: 'chaque choix répète un mot, ou perd une lettre trouvée plus haut',
  strict: 'chaque choix perd une lettre trouvée plus haut, ou reprend une lettre ou une place déjà exclue',
}

export const reverseEditor = {
  answer: 'Réponse',
  rareAnswer: (answer) => `${caps(answer)} est un mot rare. Une faute de frappe ?`,
  unlistedAnswer: (answer) => `${caps(answer)} n’est pas dans la liste. Une faute de frappe ?`,
  useWord: (word) => `Prendre ${caps(word)}`,
  needsAnswer: 'Donne une réponse de cinq lettres.',
  rule: 'Mode',
  grid: 'Grille',
  gridPlaceholder: 'Colle un résultat partagé, ou toute une discussion',
  pickOne: (count) => `Il y a ${counted(count, 'résultat')}. Choisis-en un.`,
  unnamedResult: (index) => `Résultat ${index + 1}`,
  earlier: 'Précédents',
  later: 'Suivants',
  words: 'Ou tape des mots',
  wordsPlaceholder: 'Un mot par ligne',
  wordFault: (index, fault) => `Mot ${index + 1}. ${rules.wordFault(fault, [WORD_LENGTH])}`,
  tooManyWords: `Pas plus de ${numberWord(MAX_REVERSE_ROWS)} mots avant la réponse.`,
  paintRows: 'Ou colorie les lignes',
  rows: 'Lignes',
  tapTile: 'Touche une case pour changer son indice.',
  board: 'Lignes d’indices',
  row: (row) => `Ligne ${row + 1}`,
  addRow: 'Autre ligne',
  seeWhy: 'Sans solution : voir pourquoi',

  pasteFault(fault) {
    switch (fault.kind) {
      case 'too-long':
        return `Ça dépasse la limite de ${MAX_PASTE_BYTES / 2 ** 20} Mo. Ne colle que le passage où se trouve la grille.`
      case 'no-grid':
        return 'Aucune grille trouvée. Colle un résultat partagé avec ses lignes de carrés, ou tape des lignes comme -GY-Y (G pour vert, Y pour jaune).'
      case 'row-length':
        return `La ligne ${fault.row + 1} a ${counted(fault.length, 'case')}, et il en faut ${WORD_LENGTH}.`
      case 'other-colour':
        return `La ligne ${fault.row + 1} a une couleur qui n’est pas un indice de ce jeu.`
      case 'impossible-row':
        return `La ligne ${fault.row + 1} est impossible : aucun mot ne donne quatre ✓ et un ↔\uFE0E, car cette lettre n’a nulle part où aller.`
      case 'several-boards':
        return `C’est une partie à ${numberWord(fault.boards)} grilles. Un défi se crée à partir d’une seule.`
      case 'other-game':
        return `C’est un résultat de ${fault.name}, dont les carrés ne sont pas les indices d’un mot.`
      case 'too-many-rows':
        return `Cette grille a ${fault.rows} lignes, et la limite est de ${numberWord(MAX_REVERSE_ROWS)} avant la réponse.`
    }
  },

  obstacle(obstacle, answer, rule, pins) {
    const name = names.rule[rule]
    switch (obstacle.kind) {
      case 'solved-early':
        return `La ligne ${obstacle.row + 1} est la réponse elle-même : aucune autre ne peut la suivre.`
      case 'impossible-clues':
        return `La ligne ${obstacle.row + 1} est impossible avec ${caps(answer)} : aucun ordre de ses lettres ne donne ces indices.`
      case 'no-word':
        return `Aucun mot de la liste ne donne les indices de la ligne ${obstacle.row + 1} avec ${caps(answer)}.`
      case 'lost-place':
        return `La ligne ${obstacle.later + 1} perd la ${ordinal(obstacle.position)} lettre, bien placée à la ligne ${obstacle.row + 1}. Le mode ${name} l’interdit.`
      case 'lost-letter':
        return `La ligne ${obstacle.later + 1} trouve moins de lettres que la ligne ${obstacle.row + 1}. Le mode ${name} l’interdit.`
      case 'pins-clash':
        return `Tes mots épinglés se contredisent en mode ${name} : ${reverse.clash(obstacle.clash, pins)}`
      case 'dead-pins': {
        const { rows, stranded } = obstacle
        const words = and(rows.map((row) => caps(pins[row] ?? '')))
        const result =
          stranded === undefined
            ? 'impossible de remplir toutes les autres lignes'
            : `aucun mot ne convient à la ligne ${stranded + 1}`
        return `C’est une impasse : avec ${words} (${rowList(rows)}), ${result}.`
      }
      case 'rows-clash':
        return `Aucun choix de mots ne s’accorde (${rowList(obstacle.rows)}) : ${CLASH_CAUSES[rule]}.`
      case 'never-suggested':
        return 'Toutes les solutions passent par un mot choquant, que Fivefold ne propose jamais.'
    }
  },
} satisfies Text['reverseEditor']

export const reverseMaker = {
  title: 'Créer un défi À l’envers',
  lead: 'Ton ami voit la réponse et les indices, et cherche des mots qui les donnent.',
  seeLink: 'Voir ton lien',
  checking: 'Vérification…',
  needsRow: 'Il faut au moins une ligne qui ne soit pas la réponse.',
  tooManyRows: (rows) =>
    `Un défi a ${MAX_REVERSE_ROWS} lignes au plus, et celui-ci en a ${rows}. Supprimes-en une.`,
  unsolvable: 'Ce défi n’a pas de solution.',
  grade: {
    trivial: 'Très facile : plus doux que tous les défis du jour.',
    free: 'Facile : comme un défi du jour Libre.',
    hard: 'Moyen : comme un défi du jour Difficile.',
    strict: 'Corsé : comme un défi du jour Strict.',
    fiendish: 'Diabolique : plus dur que tous les défis du jour.',
  },
  everyday: (row, words) =>
    `Il se résout avec des mots courants. La ligne ${row + 1} est la plus serrée, avec ${counted(words, 'mot courant')}.`,
  deadEnds: 'Gare aux impasses.',
  fiendish: 'Diabolique.',
  onlyRare: (rows) => `Il a une solution, mais seulement avec des mots rares (${rowList(rows)}).`,
} satisfies Text['reverseMaker']

export const reverseSolver = {
  title: 'Solveur À l’envers',
  lead: 'Donne une réponse et des lignes d’indices, et découvre tous les mots qui conviennent.',
  help: 'Comment ça marche',
  seeWords: 'Voir les mots',
  needsRow: 'Il faut au moins une ligne.',
  searching: 'Recherche…',
  nothingFits: 'Rien ne convient.',
  solvable: (rule) => `Il y a une solution en mode ${names.rule[rule]}.`,
  onlyRare: (rule, isPinned) =>
    `Il y a une solution en mode ${names.rule[rule]}, mais ${isPinned ? 'tes mots épinglés imposent' : 'il faut'} des mots rares.`,
  tapToPin: 'Touche un mot pour l’épingler.',
  hideDeadEnds: 'Masquer les impasses',
  whatDeadEndsAre: 'Les mots qui ne sont dans aucune solution complète',
  solutions: 'Solutions complètes',
  pinnedSolutions: 'Solutions complètes, avec tes mots épinglés',
  unpinAll: 'Tout détacher',

  words: (count) => counted(count, 'mot'),
  leftWithPins: (count) => `Il en reste ${number(count)} avec tes mots épinglés.`,
  everyday: (count, hasRarer) =>
    `${counted(count, 'courant')}${hasRarer ? ', puis les plus rares en italique' : ''}.`,
  deadEnds: (count, areHidden) => `${counted(count, areHidden ? 'impasse masquée' : 'impasse barrée')}.`,
  offensive: (count) => `${counted(count, 'mot choquant masqué')}.`,
  pinned: (word) => `${caps(word)} est épinglé.`,
  wordsFor: (row) => `Mots pour la ligne ${row + 1}`,
  deadEnd: (word) => `${word}, une impasse`,
  showAll: (count) => `Voir les ${number(count)}`,
} satisfies Text['reverseSolver']
