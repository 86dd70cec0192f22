import type { VNode } from 'preact'
import { guessVariant } from '../../../core/variant.ts'
import type { Length } from '../../../core/word.ts'
import { dailyHref, practiceHref } from '../../../pages/help/parts.ts'
import { names } from '../names.ts'

const TIPS: readonly [Length, string][] = [
  [
    4,
    'Court ne veut pas dire facile : BAKE, CAKE, LAKE et RAKE ne diffèrent que d’une lettre. Consacre un essai à tester plusieurs initiales.',
  ],
  [6, 'Cherche une terminaison comme ER, LE ou ET, et une lettre qui revient deux fois.'],
  [7, 'Deux bons essais testent plus de la moitié de l’alphabet. Ensuite, c’est une anagramme.'],
]

export function Lengths(): VNode {
  return (
    <>
      <p>
        Ces défis se jouent <b>uniquement avec des mots anglais</b>. Les indices, les modes et les six essais
        ne changent pas. Chaque longueur a son défi du jour, ses archives, ses stats et sa série.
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
                aria-label={`Du jour, ${name.toLowerCase()}`}
              >
                Du jour
              </a>
              <a class="button" href={practiceHref(variant)} aria-label={`Illimité, ${name.toLowerCase()}`}>
                Illimité
              </a>
            </div>
          </section>
        )
      })}
    </>
  )
}
