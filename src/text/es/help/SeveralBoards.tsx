import type { VNode } from 'preact'
import { BOARD_COUNTS, guessesAllowed } from '../../../core/boards-round.ts'
import type { Word } from '../../../core/word.ts'
import { dailyHref, Example, ScoredRow, Symbols } from '../../../pages/help/parts.ts'
import { or } from '../grammar.ts'
import { names } from '../names.ts'

const GUESS = 'pecho' as Word
const ANSWERS = ['campo', 'noche'] as Word[]

export function SeveralBoards(): VNode {
  return (
    <>
      <p>
        Hay dos, cuatro u ocho palabras ocultas, cada una en su tablero, y tienes{' '}
        {or(BOARD_COUNTS.map(guessesAllowed))} intentos para encontrarlas todas. Cada intento se juega en
        todos los tableros sin resolver, así que una palabra da pistas distintas:
      </p>
      {ANSWERS.map((answer) => (
        <Example key={answer} answer={answer}>
          <ScoredRow guess={GUESS} answer={answer} />
        </Example>
      ))}
      <h2>Cómo leer la pantalla</h2>
      <ul>
        <li>
          <Symbols>
            Cada tecla lleva una marca por tablero sin resolver, en su mismo orden. Donde no caben ✓, ↔ y ×,
            son una barra, un rombo y un punto.
          </Symbols>
        </li>
        <li>
          Toca un tablero, o su número arriba, y las teclas mostrarán solo ese. Toca otra vez el número para
          verlos todos. Las flechas arriba y abajo hacen lo mismo.
        </li>
        <li>
          Las letras ya colocadas se ven tenues en la fila que escribes. Las que faltan por colocar están en
          la esquina del tablero.
        </li>
        <li>Un tablero resuelto se pliega hasta el final de la partida.</li>
      </ul>
      <h2>Para jugar bien</h2>
      <p>
        Cada respuesta necesita su propio intento, así que te sobran cinco. Gasta dos en letras comunes y
        resuelve luego el tablero más avanzado: su palabra da pistas para los demás. Cuando tengas clara una
        palabra, juégala enseguida.
      </p>
      <p>
        Difícil y Estricto no se aplican aquí. Cada tamaño tiene su reto diario, su racha y sus estadísticas.
      </p>
      <div class="actions">
        {BOARD_COUNTS.map((count) => (
          <a key={count} class="button" href={dailyHref(`boards-${count}`)}>
            {names.variant(`boards-${count}`)}
          </a>
        ))}
      </div>
    </>
  )
}
