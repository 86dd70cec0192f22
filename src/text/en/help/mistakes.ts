import type { Word } from '../../../core/word.ts'
import type { Mistake } from '../../../pages/help/parts.ts'

/** Each pair of words must be one on which its method goes wrong. */
export const MISTAKES: readonly Mistake[] = [
  {
    name: 'Counting colours, not places',
    guess: 'puppy' as Word,
    answer: 'apple' as Word,
    method: 'sorted',
    lesson: 'The totals match, yet it says that APPLE starts with P. Each clue belongs to its own tile.',
  },
  {
    name: '“Different place” for every copy',
    guess: 'alley' as Word,
    answer: 'apple' as Word,
    method: 'everyCopy',
    lesson: 'It promises two Ls. APPLE has one, and the first L has used it up.',
  },
  {
    name: 'One pass, from left to right',
    guess: 'geese' as Word,
    answer: 'those' as Word,
    method: 'onePass',
    lesson:
      'The first E grabs the only copy, which belongs to the last E. Right places must be settled first.',
  },
  {
    name: 'Reading × as “not in the word”',
    guess: 'eerie' as Word,
    answer: 'crane' as Word,
    method: 'notInWord',
    lesson:
      'Cross off every E, and you rule out CRANE itself. The spare Es only say that it has no second one.',
  },
]
