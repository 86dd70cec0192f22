// A made-up language, for tests alone: each English message is put between « and », and made 40% longer.
import { cloneElement, isValidElement } from 'preact'

/** An element in a message is given words through these props. In any other, only a phrase is taken for words. */
const WORDED_PROPS = new Set(['children', 'title', 'label', 'aria-label'])

function markSentence(message) {
  // The app's name is the same in every language.
  if (!/\p{L}/u.test(message) || message === 'Fivefold') return message
  // A message within a message has been lengthened already.
  const ownLength = message.replace(/«.*»/s, '').length
  const filler = 'ø'.repeat(Math.max(0, Math.round(ownLength * 0.4) - 2))
  // The last word grows a little, and the rest come as words that can wrap.
  return message.replace(/^(\s*)(.*?)(\s*)$/s, `$1«$2${filler.replace(/ø{4}(?=øø)/g, '$& ')}»$3`)
}

export function marked(value, isPhraseOnly = false) {
  if (typeof value === 'string')
    return isPhraseOnly && !/^\p{Lu}.* /u.test(value) ? value : markSentence(value)
  if (typeof value === 'function') return isPhraseOnly ? value : (...values) => marked(value(...values))
  if (Array.isArray(value)) return value.map((each) => marked(each, isPhraseOnly))
  if (typeof value !== 'object' || !value) return value
  const isElement = isValidElement(value)
  const fields = Object.entries(isElement ? value.props : value).map(([key, field]) => [
    marked(key, true),
    marked(field, isElement ? !WORDED_PROPS.has(key) : isPhraseOnly || key === 'slug'),
  ])
  return isElement ? cloneElement(value, Object.fromEntries(fields)) : Object.fromEntries(fields)
}
