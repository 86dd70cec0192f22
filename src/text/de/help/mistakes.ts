import type { Word } from '../../../core/word.ts'
import type { Mistake } from '../../../pages/help/parts.ts'

/** Each pair of words must be one on which its method goes wrong. */
export const MISTAKES: readonly Mistake[] = [
  {
    name: 'Farben zählen statt Stellen',
    guess: 'tritt' as Word,
    answer: 'ratte' as Word,
    method: 'sorted',
    lesson: 'Die Summen stimmen, aber demnach finge RATTE mit T an. Jeder Hinweis gehört zu seinem Feld.',
  },
  {
    name: 'Jedem doppelten Buchstaben ein ↔',
    guess: 'alles' as Word,
    answer: 'apfel' as Word,
    method: 'everyCopy',
    lesson: 'Das verspricht zwei L. APFEL hat eins, und das erste L hat es schon verbraucht.',
  },
  {
    name: 'Nur ein Durchgang, von links',
    guess: 'keine' as Word,
    answer: 'blume' as Word,
    method: 'onePass',
    lesson:
      'Das erste E schnappt sich das einzige, das doch dem letzten gehört. Die richtigen Stellen kommen zuerst.',
  },
  {
    name: '× als „nicht im Wort“ lesen',
    guess: 'seele' as Word,
    answer: 'karte' as Word,
    method: 'notInWord',
    lesson:
      'Streichst du jedes E, schließt du KARTE selbst aus. Die überzähligen E sagen nur: Ein zweites gibt es nicht.',
  },
]
