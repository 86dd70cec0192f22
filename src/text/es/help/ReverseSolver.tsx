import type { VNode } from 'preact'
import { score } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { Example, solverHref, WantedRow, WordsBehind } from '../../../pages/help/parts.ts'

const PERRO = 'perro' as Word

export function ReverseSolver(): VNode {
  const clues = score('corte' as Word, PERRO)
  return (
    <>
      <Example answer={PERRO}>
        <WantedRow label="La fila de un amigo" clues={clues} answer={PERRO} />
        <p class="example-remark">
          <WordsBehind language="es" answer={PERRO} clues={clues} />
        </p>
      </Example>
      <p>Te han mandado una cuadrícula de colores. ¿Qué palabras jugaron?</p>
      <ol>
        <li>Escribe la respuesta.</li>
        <li>Pega su cuadrícula, o un chat entero. También puedes pintar las casillas tocándolas.</li>
        <li>Cada fila muestra las palabras que dan sus pistas, de más a menos común.</li>
        <li>
          Elige Difícil o Estricto para ver palabras que casen entre sí. Fija una y las demás filas se
          reducen. Una palabra tachada no tiene salida.
        </li>
      </ol>
      <p>
        Si nada encaja, el buscador dice en qué fila y por qué. Revisa primero la respuesta: puede ser de otro
        día.
      </p>
      <a class="button primary" href={solverHref('reverse')}>
        Abrir el buscador de Al revés
      </a>
      <p class="quiet small">
        ¿Aún buscas la respuesta? El <a href={solverHref('guess')}>buscador de Adivina</a> hace el camino
        contrario.
      </p>
    </>
  )
}
