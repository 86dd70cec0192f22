import { BRACKETED, DATE_AND_TIME, FEW_WORDS, SAYS, startIn, type TextForm, wholeLine } from './form.ts'

const STAMP = `(?<date>${DATE_AND_TIME})`

// The second of each pair is for the app's own lines, such as "Ada added Ben", which have no sender.
const IN_BRACKETS = [`(?:- )?(?!.{1,100} in reply to )${SAYS}`, '(?<text>.*)'].map((rest) =>
  wholeLine(`${BRACKETED} ${rest}`),
)
const DASHED = [SAYS, '(?<text>.*)'].map((rest) => wholeLine(`${STAMP} ?${FEW_WORDS} [-–] ${rest}`))

/** "[03.02.26, 07:40:11] Ada: …" or "2/3/26, 7:40 AM - Ada: …", in any locale's order, separators and digits. */
export const whatsApp: TextForm = {
  isInline: true,
  startAt(lines) {
    const line = lines.plain(0)
    if (line.startsWith('[')) return startIn(line, ...IN_BRACKETS)
    // These patterns are slow, and most lines have no dash.
    return / [-–] /.test(line) ? startIn(line, ...DASHED) : undefined
  },
}

const UNDASHED = wholeLine(`${STAMP}:? (?!.{0,20}[-–|] )${SAYS}`)

/** Older exports, and some locales', have nothing between the time and the name. */
export const whatsAppUndashed: TextForm = {
  isInline: true,
  startAt: (lines) => startIn(lines.plain(0), UNDASHED),
}
