import { MAX_NAME_LENGTH } from '../../league/group.ts'
import { readPastedLine } from '../../pasted-line.ts'
import { headingsIn } from '../heading.ts'

// What the forms of copied and exported text share. Every pattern is anchored and bounded, so time grows in line
// with the text.

/** A chat's lines, by their distance from the one in hand. Beyond either end they are empty. */
export interface Lines {
  /** Trimmed, and without unseen marks. */
  plain(offset: number): string
  written(offset: number): string
}

/** The line or lines with which an app begins a message. */
export interface Start {
  /** None for a line of the app's own, or where the name is missing. */
  readonly sender?: string
  /** The app names a sender only once for a run of messages. */
  readonly isSameSender?: boolean
  readonly date?: string
  /** The message's own words, if they begin on the same line. */
  readonly text?: string
  /** How many lines it takes, if more than one. */
  readonly height?: number
  /** Ordinary talk can look like this, so it proves little about which app a chat is from. */
  readonly isLoose?: boolean
}

/** How one app writes a chat as text. */
export interface TextForm {
  /** Whether a message begins on the line that names its sender, as opposed to below it. */
  readonly isInline: boolean
  startAt(lines: Lines): Start | undefined
}

export const wholeLine = (source: string): RegExp => new RegExp(`^(?:${source})$`, 'iu')

const HALF_DAY = String.raw`(?: ?[ap]\.? ?m\.?)?`
export const TIME = String.raw`\p{Nd}{1,2}(?:[:.]| ?h ?)\p{Nd}{2}(?:(?:[:.]| min )\p{Nd}{2}(?: s)?)?${HALF_DAY}`
export const DATE = String.raw`\p{Nd}{1,4}[./년年-] ?\p{Nd}{1,2}[./월月-] ?\p{Nd}{1,4}[.일日]?`
/** "klo", "um", "г.,", or words for the half of the day, as in "de la mañana". */
export const FEW_WORDS = String.raw`(?:[\p{L}\p{M}.,]{1,12}(?![\p{L}\p{M}.,]) ?){0,3}?`
export const DATE_AND_TIME = `(?:${DATE}[,،]? ${FEW_WORDS}${TIME}|${FEW_WORDS}${TIME} ?${FEW_WORDS},? ${DATE})`
export const BRACKETED = String.raw`\[(?<date>[^\]]{0,30}\p{Nd}(?:[:.]| ?h ?)\p{Nd}{2}[^\]]{0,30})\]`
export const NAME = `(?<sender>.{1,${MAX_NAME_LENGTH}}?)`
export const SAYS = `${NAME}:(?: +|$)(?<text>.*)`

/** The start that the first matching pattern gives, from its groups `sender`, `date` and `text`. */
export function startIn(line: string, ...patterns: RegExp[]): Start | undefined {
  for (const pattern of patterns) {
    const parts = pattern.exec(line)?.groups
    if (parts) return { sender: parts.sender, date: parts.date, text: parts.text }
  }
  return undefined
}

const NO_NAME = /[?:]$|:\/\/|^[>@—]|(?:\S+ ){8}|\d:\d\d|^(?::[\w+-]+:)+$/u

/** Whether a line of its own could be somebody's name. */
export function isNameLike(line: string): boolean {
  return (
    line !== '' &&
    line.length <= MAX_NAME_LENGTH &&
    !NO_NAME.test(line) &&
    readPastedLine(line).rows.length === 0 &&
    !headingsIn(line).some(({ heading }) => heading.number !== undefined)
  )
}
