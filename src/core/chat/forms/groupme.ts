import { isNameLike, type TextForm } from './form.ts'

/** Copied from GroupMe, where a member's picture becomes the word "Avatar", above their name. */
export const groupMe: TextForm = {
  isInline: false,
  startAt(lines) {
    if (lines.plain(0) !== 'Avatar') return undefined
    const below = lines.plain(1) === '' ? 2 : 1
    return isNameLike(lines.plain(below)) ? { sender: lines.plain(below), height: below + 1 } : {}
  },
}
