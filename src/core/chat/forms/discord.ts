import {
  DATE,
  FEW_WORDS,
  isNameLike,
  type Lines,
  NAME,
  type Start,
  startIn,
  type TextForm,
  TIME,
  wholeLine,
} from './form.ts'

// In the languages that Discord comes in.
const TODAY =
  "today|hoy|aujourd['’]hui|hoje|heute|oggi|vandaag|i ?dag|tänään|dziś|dzisiaj|dnes|danas|ma|azi|astăzi|bugün|šiandien|сегодня|сьогодні|днес|σήμερα|hôm nay|hari ini|วันนี้|आज|今日|今天|오늘"
export const YESTERDAY =
  'yesterday|ayer|hier|ontem|gestern|ieri|gisteren|i ?går|eilen|wczoraj|včera|jučer|tegnap|dün|vakar|вчера|[ув]чора|χ[θτ]ες|hôm qua|kemarin|เมื่อวาน|कल|昨日|昨天|어제'

const WHEN = `(?<date>(?:${DATE}|${TODAY}|${YESTERDAY})(?![a-z]),? ?${FEW_WORDS}${TIME}(?: ?\\p{L}{1,8})?|${DATE}|(?:오[전후] |[上下]午)?${TIME}(?: uhr)?)`
const HEADER = wholeLine(`${NAME} — ${WHEN}`)
const STAMP = wholeLine(`— ${WHEN}`)
const TIME_ALONE = wholeLine(String.raw`\[${TIME}\]`)

const BADGE = String.raw`\[?[^\s\]]{1,8}\],|Role icon, .{1,100}|Server Tag:.{1,30}`
const BADGE_LINE = new RegExp(`^(?:OP|APP|BOT|Verified (?:App|Bot)|${BADGE})$`, 'u')
const BADGES_AFTER_NAME = new RegExp(`(?<=.) ?(?:${BADGE}).*$`, 'u')
const MOST_BADGES = 4

/** Copied from Discord: "Ada — Yesterday at 7:40 AM". Badges, the dash and the time may each have a line. */
export const discord: TextForm = {
  isInline: false,
  startAt(lines) {
    const line = lines.plain(0)
    if (TIME_ALONE.test(line)) return { isSameSender: true, isLoose: true }
    const start = line.includes(' — ') ? startIn(line, HEADER) : splitStart(lines)
    if (!start) return undefined
    const sender = start.sender?.replace(BADGES_AFTER_NAME, '')
    return { ...start, sender, isLoose: !/\d{4}|^\D/.test(start.date ?? '') }
  },
}

function splitStart(lines: Lines): Start | undefined {
  let last = 1
  while (last <= MOST_BADGES && BADGE_LINE.test(lines.plain(last))) last++
  if (!lines.plain(last).startsWith('—')) return undefined
  const stamp = lines.plain(last) === '—' ? `— ${lines.plain(++last)}` : lines.plain(last)
  const date = STAMP.exec(stamp)?.groups?.date
  if (!date) return undefined
  const name = lines.plain(0)
  // A few capitals below another name may be a badge that is not known here.
  const mayBeBadge = BADGE_LINE.test(name) || (/^\p{Lu}{2,4}$/u.test(name) && isNameLike(lines.plain(-1)))
  if (!isNameLike(name)) return undefined
  return { sender: mayBeBadge ? undefined : name, date, height: last + 1 }
}
