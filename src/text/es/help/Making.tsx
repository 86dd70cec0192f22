import type { VNode } from 'preact'
import { score } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { Example, makerHref, pageHref, TileBoard, WantedRow } from '../../../pages/help/parts.ts'
import { and, caps } from '../grammar.ts'

const PLAYA = 'playa' as Word
const GUESSES = ['salir', 'palma'] as Word[]

export function Making(): VNode {
  return (
    <>
      <section class="card stack">
        <h2>Una palabra que adivinar</h2>
        <p>
          Elige cinco letras, aunque sea un nombre. Si quieres, añade una pista y tu nombre para el principio,
          y un mensaje para el final. El enlace no muestra la palabra.
        </p>
        <a class="button primary" href={makerHref('guess')}>
          Crear un Adivina
        </a>
      </section>
      <section class="card stack">
        <h2>Una cuadrícula al revés</h2>
        <p>
          Pon una respuesta. Luego pinta las casillas, escribe palabras o pega una cuadrícula. Solo tendrás
          enlace cuando se pueda resolver.
        </p>
        <a class="button primary" href={makerHref('reverse')}>
          Crear un Al revés
        </a>
      </section>

      <h2>Para una clase</h2>
      <p>
        Pulsa «Código QR» bajo tu enlace. Llena la pantalla y oculta tu palabra, así que ábrelo antes de
        encender el proyector.
      </p>

      <h2>Adivina mis intentos</h2>
      <p>Una partida terminada de Adivina se convierte en un Al revés con un toque.</p>
      <Example answer={PLAYA}>
        <TileBoard label="Lo que ve quien lo abre">
          {GUESSES.map((guess, row) => (
            <WantedRow key={guess} label={`Fila ${row + 1}`} clues={score(guess, PLAYA)} answer={PLAYA} />
          ))}
        </TileBoard>
        <p class="example-remark">
          Quien lo abre solo ve esto. Al final descubre que jugaste {and(GUESSES.map(caps))}.
        </p>
      </Example>

      <h2>¿Tienes un enlace?</h2>
      <p>
        Tócalo, o cópialo y toca <a href={pageHref('open')}>Pegar</a>. Todo el reto va dentro del enlace, así
        que no se sube nada. Estas partidas se guardan, pero nunca tocan tu racha.
      </p>
    </>
  )
}
