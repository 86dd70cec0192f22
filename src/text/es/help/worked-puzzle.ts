import type { Filling } from '../../../core/reverse-round.ts'
import type { Rule } from '../../../core/rules.ts'
import type { Word } from '../../../core/word.ts'

/** Words with spaces between, and a dash for an empty row. */
const filling = (words: string): Filling =>
  words.split(' ').map((word) => (word === '-' ? undefined : (word as Word)))

export const WORKED_PUZZLE = {
  answer: 'carta' as Word,
  rule: 'strict' as Rule,
  solution: ['misma', 'fecha', 'nunca', 'corta'] as Word[],
  steps: [
    {
      filling: filling('- - - -'),
      text: 'Un reto Estricto. Los números cuentan las palabras comunes que aún encajan en cada fila. Empieza por abajo.',
    },
    { filling: filling('- - - corta'), text: 'La última fila dice C_RTA. La única palabra común es CORTA.' },
    {
      filling: filling('- - fuera corta'),
      text: 'FUERA encaja en la fila 3. Pero ahora la fila 2 solo puede hallar la R y la A, y no queda ninguna palabra. No hay salida.',
    },
    {
      filling: filling('- - nunca corta'),
      text: 'No hace falta empezar de cero. Cambia FUERA por NUNCA, que halla la C y la A, y la fila 2 se abre.',
    },
    {
      filling: filling('- fecha nunca corta'),
      text: 'FECHA pone la C en otro sitio. No toca la O, la N ni la U, porque las usan las filas de abajo.',
    },
    {
      filling: filling('misma fecha nunca corta'),
      text: 'Arriba aún hay mucho donde elegir. MISMA, y resuelto.',
    },
  ],
}
