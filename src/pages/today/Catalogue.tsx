import type { VNode } from 'preact'
import type { DayPlan } from '../../core/day/plan.ts'
import { languageTraits } from '../../core/language/language.ts'
import type { Variant } from '../../core/variant.ts'
import { FAMILIES, variantsIn } from '../../play/catalogue.ts'
import { gameName, languagesOf } from '../../play/day-plan.ts'
import { text } from '../../text/text.ts'

interface Props {
  readonly plan: DayPlan
  readonly without?: readonly Variant[]
  /** Draws one game's control around its label. */
  readonly children: (variant: Variant, label: VNode) => VNode
}

/** Every game in the languages that the player plays, by family. */
export function Catalogue({ plan, without = [], children }: Props): VNode {
  const languages = languagesOf(plan)
  const label = (variant: Variant): VNode => (
    <>
      {text.today.shortName(variant)} <span class="unseen">({gameName(variant, plan)})</span>
    </>
  )
  return (
    <>
      {languages.flatMap((language) =>
        FAMILIES.map((family) => {
          const variants = variantsIn(family, language).filter((variant) => !without.includes(variant))
          const name = text.names.family[family]
          const title =
            languages.length > 1 ? text.language.inLanguage(name, languageTraits(language).name) : name
          return (
            variants.length > 0 && (
              <div key={title}>
                <p class="family-name">
                  <b>{title}</b> <span class="quiet">{text.today.pitch[family]}</span>
                </p>
                <div class="chips">{variants.map((variant) => children(variant, label(variant)))}</div>
              </div>
            )
          )
        }),
      )}
    </>
  )
}
