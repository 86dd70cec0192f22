import type { VNode } from 'preact'
import type { Variant } from '../core/variant.ts'
import { text } from '../text/text.ts'
import { FAMILIES, LISTED_VARIANTS, variantsIn } from './catalogue.ts'
import '../ui/controls.css'

/** Chooses among all the games, with the phone's own picker. */
export function VariantSelect({
  value,
  onChange,
}: {
  value: Variant
  onChange: (variant: Variant) => void
}): VNode {
  const option = (variant: Variant): VNode => (
    <option key={variant} value={variant}>
      {text.names.fullVariant(variant)}
    </option>
  )
  return (
    <select
      class="input"
      aria-label={text.today.game}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value as Variant)}
    >
      {!LISTED_VARIANTS.includes(value) && option(value)}
      {FAMILIES.map((family) =>
        variantsIn(family).length > 1 ? (
          <optgroup key={family} label={text.names.family[family]}>
            {variantsIn(family).map(option)}
          </optgroup>
        ) : (
          variantsIn(family).map(option)
        ),
      )}
    </select>
  )
}
