import type { Text } from '../text.ts'
import { and, caps, or } from './grammar.ts'
import { names } from './names.ts'

export const reverseWarmUp = {
  offer: 'Haz un ensayo',
  newToReverse: '¿Es tu primera vez?',
  newToRule: (rule) => `¿Estrenas ${names.rule[rule]}?`,
  gist: { hard: 'Lo hallado se sigue usando.', strict: 'Lo descartado no vuelve.' },
  title: 'Ensayo',
  notSaved: 'No se guarda',
  board: 'Tablero de ensayo',
  skip: 'Saltar el ensayo',
  next: (rule) => `Siguiente: el nivel ${names.rule[rule]}`,
  playPuzzle: 'Jugar el reto',
  tryWord: (word) => `Prueba ${caps(word)}.`,
  anyRow: 'Busca una palabra que dé estas pistas.',

  free: {
    oneLetter: (answer) =>
      `La respuesta es ${caps(answer)}, y las letras ✓ ya están. Escribe una letra que forme otra palabra, y Enviar.`,
    present: (answer, letters, example) =>
      `Una ↔\uFE0E pide una letra de ${caps(answer)} de otro sitio: ${or(letters.map(caps))}. Vale ${caps(example)}.`,
    absent: (answer, example) =>
      `Cinco × piden una palabra sin ninguna letra de ${caps(answer)}, como ${caps(example)}.`,
    moral:
      'Eso es Al revés: una palabra por fila, en cualquier orden. Difícil y Estricto añaden una regla entre filas.',
  },
  hard: {
    below: (standing, found, refused) =>
      `${caps(standing)} halló la ${caps(found)}, así que las filas de abajo deben usarla. ${caps(refused)} da estas pistas: mira si Difícil la acepta.`,
    above: (refused) =>
      `También va hacia arriba: esta fila solo puede hallar letras de las de abajo. Prueba ${caps(refused)}.`,
    moral:
      'Eso es Difícil: una letra hallada va en todas las filas de abajo. Elige letras ↔\uFE0E que concuerden.',
  },
  strict: {
    spent: (standing, spent, letter, refused) =>
      `¡Lo descartado no vuelve! ${caps(standing)} ha gastado ${and(spent.map(caps))}. Escribe ${caps(letter)} para formar ${caps(refused)}, y verás.`,
    unspent:
      'Ahora, cinco letras × que ninguna fila haya gastado. El número de una tecla es la fila que la gastó.',
    moral:
      'Eso es Estricto: lo descartado no vuelve, lo hallado se queda y una ↔\uFE0E se mueve. Empieza por las filas difíciles.',
  },
} satisfies Text['reverseWarmUp']
