// A made-up language, for tests alone: each English message is put between « and », and made 40% longer.
import { cloneElement, isValidElement } from 'preact'

/** Fields of the text that hold names of things, and words to score. */
const NOT_MESSAGES = new Set(['slug', 'guess', 'answer', 'word', 'words'])
/** The props through which an element in a message is given words. */
const WORDED_PROPS = ['children', 'title', 'label', 'caption', 'aria-label', 'alt']

function markSentence(message) {
  if (!/\p{L}/u.test(message)) return message
  // A message within a message has been lengthened already.
  const ownLength = message.replace(/«.*»/s, '').length
  const filler = 'ø'.repeat(Math.max(0, Math.round(ownLength * 0.4) - 2))
  // The last word grows a little, and the rest come as words that can wrap.
  return message.replace(/^(\s*)(.*?)(\s*)$/s, `$1«$2${filler.replace(/ø{4}(?=øø)/g, '$& ')}»$3`)
}

export function marked(value) {
  if (typeof value === 'string') return markSentence(value)
  if (typeof value === 'function') return (...values) => marked(value(...values))
  if (Array.isArray(value)) return value.map(marked)
  if (isValidElement(value)) {
    const worded = WORDED_PROPS.filter((name) => name in value.props)
    return cloneElement(value, Object.fromEntries(worded.map((name) => [name, marked(value.props[name])])))
  }
  if (typeof value !== 'object' || !value) return value
  const isData = (key, field) => NOT_MESSAGES.has(key) && /^[a-z,-]+$/.test(field)
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, isData(key, field) ? field : marked(field)]),
  )
}
