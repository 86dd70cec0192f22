type PluralForms<Form> = Partial<Record<Intl.LDMLPluralRule, Form>> & { other: Form }

export interface Formats {
  /** "2,315", or "3.50" with two decimals. */
  number(value: number, decimals?: number): string
  /** "25%" for 0.25. */
  percent(fraction: number): string
  /** "A, B and C" */
  and(items: readonly (string | number)[]): string
  /** "A, B or C" */
  or(items: readonly (string | number)[]): string
  plural<Form>(count: number, forms: PluralForms<Form>): Form
}

/** How a locale writes numbers and lists, and which plural a count takes. */
export function formatsFor(locale: string): Formats {
  const list = (type: Intl.ListFormatType) => (items: readonly (string | number)[]) =>
    new Intl.ListFormat(locale, { type }).format(items.map(String))
  return {
    number: (value, decimals = 0) =>
      value.toLocaleString(locale, { minimumFractionDigits: decimals, maximumFractionDigits: decimals }),
    percent: (fraction) => fraction.toLocaleString(locale, { style: 'percent' }),
    and: list('conjunction'),
    or: list('disjunction'),
    plural: (count, forms) => forms[new Intl.PluralRules(locale).select(count)] ?? forms.other,
  }
}
