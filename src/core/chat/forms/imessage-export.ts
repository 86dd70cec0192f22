import { isNameLike, type TextForm, TIME, wholeLine } from './form.ts'

const STAMP = wholeLine(String.raw`(?<date>\p{L}{3} \d{1,2}, \d{4}) +${TIME}(?: \(.{1,100}\))?`)

/** imessage-exporter's text: "Feb 03, 2026  7:40:11 AM", and the name on the next line. */
export const iMessageExport: TextForm = {
  isInline: false,
  startAt(lines) {
    const date = STAMP.exec(lines.plain(0))?.groups?.date
    if (!date) return undefined
    return isNameLike(lines.plain(1)) ? { sender: lines.plain(1), date, height: 2 } : { date }
  },
}
