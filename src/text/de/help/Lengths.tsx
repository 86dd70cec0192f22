import type { VNode } from 'preact'
import { guessVariant } from '../../../core/variant.ts'
import type { Length } from '../../../core/word.ts'
import { dailyHref, helpHref, practiceHref } from '../../../pages/help/parts.ts'
import { names } from '../names.ts'

const TIPS: readonly [Length, string][] = [
  [
    4,
    'Kurz ist nicht leicht: BAKE, CAKE, LAKE und RAKE trennt nur ein Buchstabe. Teste mit einem Versuch mehrere Anfänge zugleich.',
  ],
  [6, 'Achte auf Endungen wie ER, LE oder ET und auf doppelte Buchstaben.'],
  [7, 'Zwei gute Versuche können über die Hälfte des Alphabets testen. Danach ist es ein Anagramm.'],
]

export function Lengths(): VNode {
  return (
    <>
      <p>
        <b>Diese Längen gibt es nur mit englischen Wörtern.</b> Hinweise, Regeln und die sechs Versuche
        bleiben gleich. Jede Länge hat Tagesrätsel, Archiv, Statistik und Serie für sich. Kein Zielwort ist
        ein einfacher Plural oder eine Vergangenheitsform auf -ED.
      </p>
      {TIPS.map(([length, tip]) => {
        const variant = guessVariant(length)
        const name = names.variant(variant)
        return (
          <section key={length} class="card stack">
            <h2>{name}</h2>
            <p>{tip}</p>
            <div class="actions">
              <a class="button primary" href={dailyHref(variant)} aria-label={`Tagesrätsel, ${name}`}>
                Tagesrätsel
              </a>
              <a class="button" href={practiceHref(variant)} aria-label={`Übung, ${name}`}>
                Übung
              </a>
            </div>
          </section>
        )
      })}
      <p>
        Mit englischen Wörtern gehen auch <a href={helpHref('making')}>eigene Rätsel</a> in jeder dieser
        Längen.
      </p>
    </>
  )
}
