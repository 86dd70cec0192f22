import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { dailyHref, FitTheRow, lastLevel, Mark, RuleTrial, Symbols } from '../../../pages/help/parts.ts'

const PLATO = 'plato' as Word

export function Reverse(): VNode {
  return (
    <>
      <FitTheRow answer={PLATO} fitting={'plazo' as Word} choices={['plaza', 'plazo', 'plano'] as Word[]} />
      <p>
        Llena cada fila con una palabra que dé justo sus pistas. Vale cualquiera que encaje, así que suele
        haber más de una.
      </p>
      <ul>
        <li>
          Escribe una palabra, o solo las letras que faltan, y pulsa Enviar. Toca una fila para llenarla o
          cambiarla.
        </li>
        <li>Una palabra que no encaja no cuesta nada.</li>
        <li>
          ¿Te atascas? Una ayuda revisa tus filas, luego da una letra y luego una palabra. Sigue siendo una
          victoria.
        </li>
        <li>Rendirse muestra una solución, y cuenta como derrota.</li>
        <li>Resolverlo sin ayudas da una estrella, y puede ser tu récord. Toca el reloj para ocultarlo.</li>
        <li>La rareza va de 0, para las palabras más comunes, a 100. Las que da una ayuda no cuentan.</li>
      </ul>

      <h2>Tres niveles</h2>
      <p>Cada uno es una regla sobre lo que puede ir debajo de una fila.</p>
      <ul>
        <li>
          <b>Libre:</b> cualquier palabra que no esté ya en el tablero.
        </li>
        <li>
          <b>Difícil:</b> además, deja cada <Mark clue="correct" /> en su sitio y usa todas las letras
          halladas.
        </li>
        <li>
          <b>Estricto:</b> como Difícil, pero una letra descartada no vuelve, y una <Mark clue="present" />{' '}
          tiene que moverse. El número de una tecla es la fila que la ha gastado.
        </li>
      </ul>
      <RuleTrial answer={PLATO} first={'grano' as Word} choices={['flaco', 'plano', 'lunes'] as Word[]} />
      <p>Hay un reto diario por nivel, y ganar cualquiera mantiene tu racha.</p>

      <h2>
        <Symbols>Una × no prohíbe una letra</Symbols>
      </h2>
      <p>
        <Mark clue="absent" /> significa que no queda ninguna para esa casilla. Por eso puede llevar una letra
        de la respuesta, si otras casillas ya las han gastado todas. Fíjate en las R:
      </p>
      <FitTheRow
        answer={'perro' as Word}
        fitting={'error' as Word}
        choices={['arroz', 'error', 'morir'] as Word[]}
      />
      <a class="button primary" href={dailyHref(lastLevel())}>
        Jugar el Al revés de hoy
      </a>
    </>
  )
}
