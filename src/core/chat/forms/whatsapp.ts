import { BRACKETED, DATE_AND_TIME, FEW_WORDS, SAYS, startIn, type TextForm, wholeLine } from './form.ts'

const STAMP = `(?<date>${DATE_AND_TIME})`

const PATTERNS = [
  `${BRACKETED} (?:- )?(?!.{1,100} in reply to )${SAYS}`,
  `${STAMP} ?${FEW_WORDS} [-–] ${SAYS}`,
  // The app's own lines, such as "Ada added Ben", have no sender.
  `${STAMP} ?${FEW_WORDS} [-–] (?<text>.*)`,
  `${BRACKETED} (?<text>.*)`,
].map(wholeLine)

/** "[03.02.26, 07:40:11] Ada: …" or "2/3/26, 7:40 AM - Ada: …", in any locale's order, separators and digits. */
export const whatsApp: TextForm = {
  isInline: true,
  startAt: (lines) => startIn(lines.plain(0), ...PATTERNS),
}

const UNDASHED = wholeLine(`${STAMP}:? (?!.{0,20}[-–|] )${SAYS}`)

/** Older exports, and some locales', have nothing between the time and the name. */
export const whatsAppUndashed: TextForm = {
  isInline: true,
  startAt: (lines) => startIn(lines.plain(0), UNDASHED),
}
