import type { Filling } from '../../../core/reverse-round.ts'
import type { Rule } from '../../../core/rules.ts'
import type { Word } from '../../../core/word.ts'

/** Words with spaces between, and a dash for an empty row. */
const filling = (words: string): Filling =>
  words.split(' ').map((word) => (word === '-' ? undefined : (word as Word)))

/** The strategy guide's puzzle. Its clues are those that the solution earns. */
export const WORKED_PUZZLE = {
  answer: 'birne' as Word,
  rule: 'strict' as Rule,
  solution: ['stumm', 'holen', 'danke', 'beine'] as Word[],
  steps: [
    {
      filling: filling('- - - -'),
      text: 'Ein Rätsel der Stufe Streng. Die Zahlen zeigen, wie viele Alltagswörter noch in jede Zeile passen. Beginne unten.',
    },
    {
      filling: filling('- - - beine'),
      text: 'Die letzte Zeile lautet B__NE und braucht ein I in der Mitte. Das kann nur BEINE sein.',
    },
    {
      filling: filling('- - lobte beine'),
      text: 'LOBTE passt in Zeile 3. Doch nun darf Zeile 2 nur B und E finden, und kein Alltagswort bleibt übrig. Eine Sackgasse.',
    },
    {
      filling: filling('- - danke beine'),
      text: 'Kein Grund, neu anzufangen. Tausche LOBTE gegen DANKE, das N und E findet, und Zeile 2 ist wieder offen.',
    },
    {
      filling: filling('- holen danke beine'),
      text: 'HOLEN hat E und N an neuen Stellen. D, A und K lässt es weg, denn die braucht die Zeile darunter.',
    },
    {
      filling: filling('stumm holen danke beine'),
      text: 'Oben bleibt noch genug Auswahl. STUMM, und es ist gelöst.',
    },
  ],
}
