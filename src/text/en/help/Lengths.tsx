import type { VNode } from 'preact'
import { guessVariant } from '../../../core/variant.ts'
import type { Length } from '../../../core/word.ts'
import { dailyHref, helpHref, practiceHref } from '../../../pages/help/parts.ts'
import { names } from '../names.ts'

const TIPS: readonly [Length, string][] = [
  [
    4,
    'Short is not easy: BAKE, CAKE, LAKE and RAKE differ by one letter. Spend a guess on several first letters at once.',
  ],
  [6, 'Look for an ending such as ER, LE or ET, and for a letter that comes twice.'],
  [7, 'Two good guesses can try over half the alphabet. Then it is an anagram.'],
]

export function Lengths(): VNode {
  return (
    <>
      <p>
        The clues, the rules and the six guesses stay the same. Each length has its own Daily, Archive, stats
        and streak. No answer is a plain plural or a past form in -ED.
      </p>
      {TIPS.map(([length, tip]) => {
        const variant = guessVariant(length)
        const name = names.variant(variant)
        return (
          <section key={length} class="card stack">
            <h2>{name}</h2>
            <p>{tip}</p>
            <div class="actions">
              <a class="button primary" href={dailyHref(variant)} aria-label={`Daily, ${name.toLowerCase()}`}>
                Daily
              </a>
              <a class="button" href={practiceHref(variant)} aria-label={`Practice, ${name.toLowerCase()}`}>
                Practice
              </a>
            </div>
          </section>
        )
      })}
      <p>
        You can <a href={helpHref('making')}>make a puzzle</a> of any of these lengths too.
      </p>
    </>
  )
}
