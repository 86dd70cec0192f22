import type { VNode } from 'preact'
import { guessVariant } from '../../../core/variant.ts'
import type { Length } from '../../../core/word.ts'
import { dailyHref, practiceHref } from '../../../pages/help/parts.ts'
import { names } from '../names.ts'

const TIPS: readonly [Length, string][] = [
  [
    4,
    'Corto no es fácil: BAKE, CAKE, LAKE y RAKE solo cambian en una letra. Gasta un intento en probar varias iniciales.',
  ],
  [6, 'Busca una terminación como ER, LE o ET, y alguna letra repetida.'],
  [7, 'Dos buenos intentos prueban más de medio alfabeto. Luego es un anagrama.'],
]

export function Lengths(): VNode {
  return (
    <>
      <p>
        Estos retos son <b>solo con palabras en inglés</b>. Las pistas, las reglas y los seis intentos no
        cambian. Cada longitud tiene su reto diario, su archivo, sus estadísticas y su racha.
      </p>
      {TIPS.map(([length, tip]) => {
        const variant = guessVariant(length)
        const name = names.variant(variant)
        return (
          <section key={length} class="card stack">
            <h2>{name}</h2>
            <p>{tip}</p>
            <div class="actions">
              <a
                class="button primary"
                href={dailyHref(variant)}
                aria-label={`Diario, ${name.toLowerCase()}`}
              >
                Diario
              </a>
              <a class="button" href={practiceHref(variant)} aria-label={`Práctica, ${name.toLowerCase()}`}>
                Práctica
              </a>
            </div>
          </section>
        )
      })}
    </>
  )
}
