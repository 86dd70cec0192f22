import type { Word } from '../../../core/word.ts'
import type { Mistake } from '../../../pages/help/parts.ts'

export const MISTAKES: readonly Mistake[] = [
  {
    name: 'Contar colores, no posiciones',
    guess: 'error' as Word,
    answer: 'perro' as Word,
    method: 'sorted',
    lesson: 'Los totales cuadran, pero dice que PERRO empieza por E. Cada pista es de su propia casilla.',
  },
  {
    name: '«En otro sitio» para todas las repetidas',
    guess: 'larga' as Word,
    answer: 'llave' as Word,
    method: 'everyCopy',
    lesson: 'Promete dos A. LLAVE tiene una, y la primera A ya la ha gastado.',
  },
  {
    name: 'Una sola pasada, de izquierda a derecha',
    guess: 'tiene' as Word,
    answer: 'calle' as Word,
    method: 'onePass',
    lesson:
      'La primera E se lleva la única que hay, que es de la última. Antes van las que están en su sitio.',
  },
  {
    name: 'Leer × como «no está en la palabra»',
    guess: 'puede' as Word,
    answer: 'llave' as Word,
    method: 'notInWord',
    lesson:
      'Si tachas todas las E, descartas la propia LLAVE. La E que sobra solo dice que no hay una segunda.',
  },
]
