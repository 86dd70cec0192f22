import { FEW_WORDS, startIn, type TextForm, TIME, wholeLine } from './form.ts'

const MESSAGE = wholeLine(String.raw`${FEW_WORDS}${TIME}\t(?<sender>[^\t]{1,100})\t"?(?<text>.*)`)

/** LINE's export: the time, the name and the message between tabs. A message of several lines is in quotes. */
export const line: TextForm = {
  isInline: true,
  startAt: (lines) => startIn(lines.written(0), MESSAGE),
}
