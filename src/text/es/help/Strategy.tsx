import type { VNode } from 'preact'
import { Fold, PercentBars, practiceHref, WorkedPuzzle } from '../../../pages/help/parts.ts'
import { counted, percent } from '../grammar.ts'
import figures from './strategy-figures.json'
import { WORKED_PUZZLE } from './worked-puzzle.ts'

export function Strategy(): VNode {
  const { puzzles, attempts, rows, finished, rescued } = figures
  return (
    <>
      <WorkedPuzzle puzzle={WORKED_PUZZLE} counts={figures.worked} />

      <h2>1. Empieza junto a la respuesta</h2>
      <p>
        La última fila es la que menos palabras admite en el {percent(rows.lastIsTightest / 100)} de los
        retos. Lo normal es que admita {counted(rows.wordsInLast, 'palabra común', 'palabras comunes')},
        frente a {rows.wordsInFirst} en la de arriba.
      </p>

      <h2>2. Ve subiendo</h2>
      <p>Un descuido arriba puede descartar las pocas palabras de abajo. En Libre, el orden da igual.</p>
      <PercentBars
        title="Resueltos sin quedarse sin salida"
        percents={{
          'Difícil, subiendo': finished.hard.upwards,
          'Difícil, bajando': finished.hard.downwards,
          'Estricto, subiendo': finished.strict.upwards,
          'Estricto, bajando': finished.strict.downwards,
        }}
      />

      <h2>3. ¿Te atascas? Cambia una palabra</h2>
      <p>
        No vacíes el tablero. Si vas subiendo, cambiar una palabra desatasca la fila el{' '}
        {percent(rescued.byAnyRow / 100)} de las veces. Prueba primero con la de justo debajo: ella sola basta
        el {percent(rescued.byRowBelow / 100)} de las veces.
      </p>
      <a class="button primary" href={practiceHref('reverse')}>
        Practicar Al revés
      </a>
      <Fold title="¿De dónde salen estos números?">
        <p>
          Un programa creó {puzzles} retos de práctica por nivel, y jugó cada uno {attempts} veces en cada
          sentido. Conocía todas las palabras comunes, elegía al azar entre las que encajaban y nunca
          planeaba. Tus probabilidades serán otras.
        </p>
      </Fold>
    </>
  )
}
