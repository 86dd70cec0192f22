import { isNameLike, type Lines, NAME, type Start, startIn, type TextForm, TIME, wholeLine } from './form.ts'

const STATUS = String.raw`(?::[\w+'-]{1,60}:){1,2}`
/** In a thread, the time is "Friday at 3:13 PM" or "2 hours ago". */
const WHEN = String.raw`(?<date>(?:[\p{L}\d, ]{3,24} at )?${TIME}|(?:\d{1,2}|an?|< 1) \p{L}{3,7} ago|just now)`

const BRACKETED_AFTER_NAME = wholeLine(
  String.raw`${NAME} ?(?:${STATUS})? {1,8}\[(?<date>${TIME})\](?<text>.*)`,
)
const AFTER_NAME = wholeLine(`${NAME} ?(?:${STATUS})? {2,8}${WHEN}`)
const BELOW_NAME = wholeLine(String.raw`(?<badge>(?:${STATUS}|APP|[^\p{L}\p{P}\d\s]{1,16}) +)?${WHEN}`)
const TIME_ALONE = wholeLine(String.raw`\[${TIME}\]|${TIME}`)

/** Copied from Slack: a name, then an indented time after any status. Later messages of a run have only a time. */
export const slack: TextForm = {
  isInline: false,
  startAt(lines) {
    const line = lines.plain(0)
    const below = startBelowName(lines)
    if (below) return below
    // A first message that has lost its name.
    if (isFullStamp(lines, 0)) return { isLoose: true }
    if (TIME_ALONE.test(line)) return { isSameSender: true, isLoose: true }
    const start = startIn(line, BRACKETED_AFTER_NAME, AFTER_NAME)
    return start && { ...start, isLoose: !line.includes('  [') }
  },
}

function isFullStamp(lines: Lines, offset: number): boolean {
  const parts = BELOW_NAME.exec(lines.plain(offset))?.groups
  return parts !== undefined && (parts.badge !== undefined || /^\s/.test(lines.written(offset)))
}

function startBelowName(lines: Lines): Start | undefined {
  const date = BELOW_NAME.exec(lines.plain(1))?.groups?.date
  const name = lines.plain(0)
  if (!date || !isNameLike(name) || TIME_ALONE.test(name)) return undefined
  const start = { sender: name.replace(new RegExp(` ?${STATUS}$`), ''), date, height: 2 }
  if (isFullStamp(lines, 1)) return start
  // With the indent trimmed away, the name may be the last words of the message before.
  if (lines.plain(-1) === '' && lines.plain(-2) === '') return { ...start, isLoose: true }
  const opensMessage = /\d:\d\d/.test(lines.plain(-1))
  return !opensMessage && !/(?:^| )[^\p{Lu} ]/u.test(name) ? { height: 2, isLoose: true } : undefined
}
