import { MAX_NAME_LENGTH } from '../league/group.ts'

/** Marks of writing direction, which apps put around names, dates and phone numbers, and a terminal's colours. */
const UNSEEN = /[\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff]|\p{Cc}\[[\d;]{0,12}m/gu
const ODD_SPACE = /[\t\u00a0\u2007\u2009\u202f]/g

/** Anything but spaces, marks with no letter to sit on, and the fillers that people use for a blank name. */
const VISIBLE = /[^\s\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u
/** No script stacks more marks than these on a letter. Taller stacks draw over the lines around them. */
const STACKED_MARKS = /(\p{M}{3})\p{M}+/gu

export function plainText(text: string): string {
  return text.replace(UNSEEN, '').replace(ODD_SPACE, ' ').trim()
}

/** One spelling for a name, however an app dressed it. None if nothing would show. */
export function senderName(written: string): string | undefined {
  const name = plainText(written)
    .replace(/\s+/g, ' ')
    .replaceAll('\u2011', '-')
    .normalize()
    .replace(STACKED_MARKS, '$1')
  return VISIBLE.test(name) ? shortened(name) : undefined
}

/** Cuts between characters as a reader sees them, so never inside an emoji. */
function shortened(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name
  const cut = new Intl.Segmenter().segment(name).containing(MAX_NAME_LENGTH)?.index
  return name.slice(0, cut || MAX_NAME_LENGTH).trim()
}
