import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { Example, Fold, pageHref, ScoredRow, solverHref } from '../../../pages/help/parts.ts'

const PLAYA = 'playa' as Word

export function Coaching(): VNode {
  return (
    <>
      <Example answer={PLAYA}>
        <ScoredRow guess={'plata' as Word} answer={PLAYA} />
        <ScoredRow guess={'gozan' as Word} answer={PLAYA} />
        <p class="example-remark">GOZAN no puede ganar, pero prueba a la vez PLAGA, PLAZA y PLANA.</p>
      </Example>
      <p>
        La <b>habilidad</b> mide tu elección, saliera como saliera. El mejor intento saca 100, y cada
        centésima de intento que regalas de media resta un punto.
      </p>
      <p>
        La <b>suerte</b> mide las pistas que te tocaron. Con 50 fueron las normales; con 90, nueve de cada
        diez respuestas te habrían dejado más trabajo.
      </p>
      <p>
        El entrenador no hace trampa. Cuenta las <b>respuestas probables</b>: las palabras que cualquier juego
        justo podría esconder, no solo las de Fivefold. Deja fuera las palabras y las formas poco usadas.
      </p>
      <a class="button primary" href={pageHref('coach')}>
        Abrir Análisis
      </a>
      <div>
        <Fold title="¿Puede analizar una partida de otro juego?">
          <p>
            Sí: de cinco letras y, en inglés, de cuatro a siete. Dale una captura en Análisis, que se lee en
            este dispositivo, o escribe tus intentos. La partida se guarda para tu evolución y tus copias. No
            toca ninguna racha, y puedes quitarla desde su análisis. Si era el Wordle en inglés, toca «El
            Wordle de hoy» y contará también en tus grupos.
          </p>
        </Fold>
        <Fold title="¿Qué son las costumbres y los ejercicios?">
          <p>
            El entrenador suma los intentos que te ha costado cada tipo de despiste en tus últimas 100
            partidas, y señala el más caro. «Repetir esa posición» te da las mismas filas con otra respuesta,
            y al final dice si tu siguiente intento fue mejor. Los ejercicios no cuentan en tus cifras ni en
            tu evolución. Los retos a medida y las partidas con ayuda tampoco cuentan en tu evolución.
          </p>
        </Fold>
        <Fold title="¿Puedo compartir mi habilidad y mi suerte?">
          <p>
            Un análisis compartido muestra cuadros y cifras, pero ninguna palabra. Para ponerlas en todos tus
            resultados de Adivina, activa «Compartir habilidad y suerte» en{' '}
            <a href={pageHref('settings')}>Ajustes</a>.
          </p>
        </Fold>
        <Fold title="Me he atascado en una partida">
          <p>
            El <a href={solverHref('guess')}>buscador de Adivina</a> muestra las palabras que encajan con tus
            pistas, y sugiere cuál jugar. Una palabra que puede ofender solo se ve si la pides.
          </p>
        </Fold>
      </div>
    </>
  )
}
