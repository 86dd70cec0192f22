import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import {
  AnyPair,
  EveryTile,
  Fold,
  Mark,
  MistakeShown,
  Symbols,
  TwoPasses,
} from '../../../pages/help/parts.ts'
import { MISTAKES } from './mistakes.ts'

const PERRO = 'perro' as Word
const ERROR = 'error' as Word

export function RepeatedLetters(): VNode {
  return (
    <>
      <EveryTile guess={'larga' as Word} answer={'llave' as Word} />
      <p>
        Cada letra de la respuesta se usa una sola vez. LLAVE tiene una A, así que la segunda A de LARGA
        recibe <Mark clue="absent" />. PERRO tiene dos R, y ERROR pide tres:
      </p>
      <EveryTile guess={ERROR} answer={PERRO} />

      <h2>Dos pasadas</h2>
      <p>
        Primero, cada letra que está en su sitio recibe <Mark clue="correct" />. Después las demás, de
        izquierda a derecha, reciben <Mark clue="present" /> mientras queden.
      </p>
      <TwoPasses guess={ERROR} answer={PERRO} />

      <h2>Prueba tú</h2>
      <AnyPair language="es" answer={'nieve' as Word} guess={'desee' as Word} />

      <h2>Cuatro errores típicos</h2>
      <p>Cada uno es una forma equivocada de calcular las pistas. Abre uno y mira cómo falla.</p>
      <div>
        {MISTAKES.map((mistake) => (
          <Fold key={mistake.name} title={<Symbols>{mistake.name}</Symbols>}>
            <MistakeShown {...mistake} />
          </Fold>
        ))}
      </div>
    </>
  )
}
