import type { VNode } from 'preact'
import { guessVariant } from '../../../core/variant.ts'
import type { Length } from '../../../core/word.ts'
import { dailyHref, practiceHref } from '../../../pages/help/parts.ts'
import { names } from '../names.ts'

const TIPS: readonly [Length, string][] = [
  [
    4,
    'Curta não quer dizer fácil: BAKE, CAKE, LAKE e RAKE só mudam em uma letra. Gaste um palpite testando várias iniciais.',
  ],
  [6, 'Procure uma terminação como ER, LE ou ET, e alguma letra repetida.'],
  [7, 'Dois bons palpites testam mais de meio alfabeto. Daí em diante, é um anagrama.'],
]

export function Lengths(): VNode {
  return (
    <>
      <p>
        Estes desafios são <b>só com palavras em inglês</b>. As pistas, as regras e os seis palpites não
        mudam. Cada tamanho tem seu Diário, seu Arquivo, seus números e sua sequência.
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
                aria-label={`Diário, ${name.toLowerCase()}`}
              >
                Diário
              </a>
              <a class="button" href={practiceHref(variant)} aria-label={`Treino, ${name.toLowerCase()}`}>
                Treino
              </a>
            </div>
          </section>
        )
      })}
    </>
  )
}
