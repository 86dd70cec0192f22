import type { VNode } from 'preact'
import { type Language, languageTraits } from '../core/language/language.ts'
import { traitsOf, type Variant } from '../core/variant.ts'
import { text } from '../text/text.ts'
import { FAMILIES, LISTED_VARIANTS, variantsIn } from './catalogue.ts'
import '../ui/controls.css'

interface Props {
  readonly value: Variant
  /** Given more than one, it lists the games of each, and names the language of every game. */
  readonly languages?: readonly Language[]
  readonly onChange: (variant: Variant) => void
}

/** Chooses among all the games, with the phone's own picker. */
export function VariantSelect({ value, languages = [], onChange }: Props): VNode {
  const hasSeveral = languages.length > 1
  const nameOf = (variant: Variant): string => {
    const name = text.names.fullVariant(variant)
    return hasSeveral ? text.stats.inLanguage(name, languageTraits(traitsOf(variant).language).name) : name
  }
  const option = (variant: Variant): VNode => (
    <option key={variant} value={variant}>
      {nameOf(variant)}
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
      {hasSeveral
        ? languages.map((language) => (
            <optgroup key={language} label={languageTraits(language).name}>
              {LISTED_VARIANTS.filter((variant) => traitsOf(variant).language === language).map(option)}
            </optgroup>
          ))
        : FAMILIES.map((family) =>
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
