import { DATE, DATE_AND_TIME, NAME, startIn, type TextForm, TIME, wholeLine } from './form.ts'

const ABOVE = wholeLine(String.raw`${NAME}, \[(?<date>${DATE_AND_TIME})\]:?`)
const BEFORE = wholeLine(
  String.raw`\[(?<date>${DATE} ${TIME})\] ${NAME}(?: in reply to .{1,100}?)?:(?: +|$)(?<text>.*)`,
)

/** Copied from Telegram: "Ada, [03.02.2026 07:40]", or "[03.02.2026 7:40] Ben in reply to Ada: …". */
export const telegram: TextForm = {
  isInline: true,
  startAt: (lines) => startIn(lines.plain(0), ABOVE, BEFORE),
}
