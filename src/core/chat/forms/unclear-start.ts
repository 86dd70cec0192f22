import { SUMMARY_LINE } from '../discord-summary.ts'
import { headingsIn } from '../heading.ts'
import { DATE, type Lines, type TextForm } from './form.ts'
import { isDateLabel, isFigureLabel, typedLine } from './typed.ts'

const CLOCK = String.raw`\p{Nd}{1,2}(?:[:.]| ?h ?)\p{Nd}{2}(?!\p{Nd})`
const TIME_OR_DATE = `(?:${CLOCK}|${DATE})`

const anyOf = (...sources: string[]): RegExp => new RegExp(sources.join('|'), 'iu')

/** What is left of a stamp that was cut, changed, or written by an app or in a locale that is not known here. */
const PART_OF_STAMP = anyOf(
  String.raw`^[^\p{L}]{0,20}${TIME_OR_DATE}`,
  String.raw`\[[^\]]{0,40}${TIME_OR_DATE}|${TIME_OR_DATE}[^[]{0,40}\]`,
  `(?:—|–| - |  ).{0,40}${TIME_OR_DATE}[^?!]{0,8}$`,
  `${TIME_OR_DATE}.{0,120}:(?: |$)`,
  String.raw`(?:^|.{0,40} )[-–] [^:]{1,100}:(?: |$)|\] [^:]{1,100}:(?: |$)`,
  // Figures in three runs, however they are parted.
  String.raw`\p{Nd}[^\p{Nd}]{1,3}\p{Nd}+[^\p{Nd}]{1,6}\p{Nd}.{0,120}:(?: |$)`,
  '^—|—$',
)
/** Where names stand above messages, any time may be what is left of their line, unless talk leads up to it. */
const HOLDS_TIME = anyOf(
  String.raw`(?<!\b(?:at|by|to|in|for|until|around|about|before|after) [\p{Nd}:]{0,4})(?:${CLOCK}|\p{Nd} ?[ap]m\b)`,
  String.raw`(?:today|yesterday) at\b.{0,9}$`,
  String.raw`${DATE}(?!\p{Nd}|(?: \p{L}+){3})`,
  ' — ',
)
const BADGE = /^(?:OP|APP|Avatar|:[\w+-]+:)$/
const NAME_ENDS = /:(?: |$)| —| {2}|,? \[/

const LONGEST_START = 200

/**
 * Whether a line that none of the chat's forms understands may yet start a message. What follows it is then
 * nobody's until the player says whose, since a result that is asked about is better than one given away.
 */
export function mayStartMessage(
  lines: Lines,
  forms: readonly TextForm[],
  isOtherSender: (name: string) => boolean,
): boolean {
  const line = lines
    .plain(0)
    .slice(0, LONGEST_START)
    .replace(/https?:\/\/\S+/g, '')
  if (!/[\p{L}\p{Nd}—]/u.test(line) || SUMMARY_LINE.test(line)) return false
  // A heading can hold a date or a number that looks like a time.
  const lead = /\p{Nd}/u.test(line) ? line.slice(0, headingsIn(line)[0]?.start).trim() : line
  const mayHoldStamp = /[:\]—]|\p{Nd}[^\p{Nd}]{1,3}\p{Nd}/u.test(lead)
  if (isOtherSender(lead.split(NAME_ENDS, 1)[0] ?? '') || (mayHoldStamp && PART_OF_STAMP.test(lead)))
    return true
  if (forms.some(({ isInline }) => isInline))
    return (
      !/^\s/.test(lines.written(0)) &&
      ((typedLine(line) !== undefined && !isFigureLabel(line)) ||
        isDateLabel(line) ||
        lines.written(0).trim().includes('\t'))
    )
  return HOLDS_TIME.test(lead) || BADGE.test(lead)
}
