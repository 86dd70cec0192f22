import type { Word } from '../../../core/word.ts'
import type { Mistake } from '../../../pages/help/parts.ts'

/** Each pair of words must be one on which its method goes wrong. */
export const MISTAKES: readonly Mistake[] = [
  {
    name: 'Compter les couleurs sans les places',
    guess: 'eleve' as Word,
    answer: 'terre' as Word,
    method: 'sorted',
    lesson:
      'Le compte y est, mais on croirait que TERRE commence par un E. Chaque indice appartient à sa case.',
  },
  {
    name: '« Mal placée » pour chaque exemplaire',
    guess: 'fille' as Word,
    answer: 'livre' as Word,
    method: 'everyCopy',
    lesson: 'On s’attendrait à deux L. LIVRE n’en a qu’un, et le premier L l’a déjà pris.',
  },
  {
    name: 'Un seul passage, de gauche à droite',
    guess: 'femme' as Word,
    answer: 'route' as Word,
    method: 'onePass',
    lesson:
      'Le premier E rafle le seul exemplaire, qui revient au dernier. Les lettres bien placées passent d’abord.',
  },
  {
    name: 'Lire × comme « absente du mot »',
    guess: 'eleve' as Word,
    answer: 'plage' as Word,
    method: 'notInWord',
    lesson:
      'Barre tous les E, et tu élimines PLAGE. Les E en trop disent seulement qu’il n’y en a pas d’autre.',
  },
]
