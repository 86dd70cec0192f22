import type { Filling } from '../../../core/reverse-round.ts'
import type { Rule } from '../../../core/rules.ts'
import type { Word } from '../../../core/word.ts'

/** Words with spaces between, and a dash for an empty row. */
const filling = (words: string): Filling =>
  words.split(' ').map((word) => (word === '-' ? undefined : (word as Word)))

/** The strategy guide's puzzle. Its clues are those that the solution earns. */
export const WORKED_PUZZLE = {
  answer: 'livre' as Word,
  rule: 'strict' as Rule,
  solution: ['photo', 'exclu', 'allez', 'levre'] as Word[],
  steps: [
    {
      filling: filling('- - - -'),
      text: 'Un défi Strict. Les nombres comptent les mots courants encore possibles sur chaque ligne. Commence par le bas.',
    },
    { filling: filling('- - - levre'), text: 'La dernière ligne donne L_VRE. Ce ne peut être que LÈVRE.' },
    {
      filling: filling('- - armes levre'),
      text: 'ARMES convient à la ligne 3. Mais la ligne 2 ne peut alors trouver que R et E, et il ne reste aucun mot courant. C’est une impasse.',
    },
    {
      filling: filling('- - allez levre'),
      text: 'Inutile de tout recommencer. Remplace ARMES par ALLEZ, qui trouve L et E, et la ligne 2 se débloque.',
    },
    {
      filling: filling('- exclu allez levre'),
      text: 'EXCLU a le E et le L à de nouvelles places. Il évite A et Z, dont la ligne 3 se sert.',
    },
    {
      filling: filling('photo exclu allez levre'),
      text: 'Pour la première ligne, le choix reste large. PHOTO, et c’est gagné.',
    },
  ],
}
