import { BRACKETED, DATE_AND_TIME, FEW_WORDS, SAYS, startIn, type TextForm, wholeLine } from './form.ts'

const STAMP = `(?<date>${DATE_AND_TIME})`

const PATTERNS = [
  `${BRACKETED} (?:- )?${SAYS}`,
  `${STAMP} ?${FEW_WORDS} [-–] ${SAYS}`,
  // The app's own lines, such as "Ada added Ben", have no sender.
  `${STAMP} ?${FEW_WORDS} [-–] (?<text>.*)`,
  `${BRACKETED} (?<text>.*)`,
  `${STAMP}:? ${SAYS}`,
].map(wholeLine)

/** "[03.02.26, 07:40:11] Ada: …" or "2/3/26, 7:40 AM - Ada: …", in any locale's order, separators and digits. */
export const whatsApp: TextForm = {
  isInline: true,
  startAt: (lines) => startIn(lines.plain(0), ...PATTERNS),
}
