import type { Text } from '../text.ts'
import { and, caps, de, or } from './grammar.ts'
import { names } from './names.ts'

export const reverseWarmUp = {
  offer: 'S’échauffer',
  newToReverse: 'Première fois ?',
  newToRule: (rule) => `Tu débutes en ${names.rule[rule]} ?`,
  gist: { hard: 'Garde les lettres trouvées.', strict: 'Bannis les lettres exclues.' },
  title: 'Échauffement',
  notSaved: 'Non enregistré',
  board: 'Grille d’échauffement',
  skip: 'Passer l’échauffement',
  next: (rule) => `Ensuite : le mode ${names.rule[rule]}`,
  playPuzzle: 'Jouer au défi',
  tryWord: (word) => `Essaie ${caps(word)}.`,
  anyRow: 'Trouve un mot qui donne ces indices.',

  free: {
    oneLetter: (answer) =>
      `La réponse est ${caps(answer)}, et les lettres ✓ sont données. Tape une lettre pour former un autre mot, puis Entrée.`,
    present: (answer, letters, example) =>
      `Un ↔\uFE0E demande une lettre ${de(caps(answer))} prise ailleurs : ${or(letters.map(caps))}. Par exemple ${caps(example)}.`,
    absent: (answer, example) =>
      `Cinq × demandent un mot sans aucune lettre ${de(caps(answer))}, comme ${caps(example)}.`,
    moral:
      'Voilà le principe : un mot par ligne, dans l’ordre que tu veux. Difficile et Strict ajoutent chacun une règle entre les lignes.',
  },
  hard: {
    below: (standing, found, refused) =>
      `${caps(standing)} a trouvé le ${caps(found)} : toutes les lignes suivantes doivent l’utiliser. ${caps(refused)} donne ces indices. Sera-t-il accepté ?`,
    above: (refused) =>
      `Ça vaut aussi vers le haut : cette ligne ne peut trouver qu’une lettre présente plus bas. Essaie ${caps(refused)}.`,
    moral:
      'Voilà le mode Difficile : une lettre trouvée revient dans toutes les lignes suivantes. Accorde donc tes lettres ↔\uFE0E.',
  },
  strict: {
    spent: (standing, spent, letter, refused) =>
      `Bannis les lettres exclues ! ${caps(standing)} a exclu ${and(spent.map(caps))}. Tape ${caps(letter)} pour former ${caps(refused)}, et regarde.`,
    unspent:
      'Maintenant, cinq lettres × qu’aucune ligne n’a exclues. Le chiffre d’une touche est la ligne qui l’a exclue.',
    moral:
      'Voilà le mode Strict : bannis les lettres exclues, garde celles trouvées, et déplace chaque ↔\uFE0E. Commence par les lignes serrées.',
  },
} satisfies Text['reverseWarmUp']
