import { headingsIn } from '../heading.ts'
import { readDate } from '../written-date.ts'
import type { TextForm } from './form.ts'

const TYPED = /^(?<sender>[^:]{1,100}?) ?:(?: +|$)(?<text>.*)$/u

/** What people and games put before a colon that is no name. */
const LABELS = [
  'mine i go is was it this here look ps edit note update also and but finally phew wrote said reply fyi btw',
  'hint hints clue tip spoiler spoilers warning answer word starter opener theme question reminder',
  'score scores result results streak skill luck row board time guesses puzzle total average wordle fivefold',
  'pista nota resultado indice dica tipp hinweis ergebnis',
].join(' ')
const LABEL = new RegExp(
  String.raw`(?<!\p{L})(?:${LABELS.replaceAll(' ', '|')})(?!\p{L})|^[>#]|[\dx]/6`,
  'iu',
)
const DAY_NAME =
  /\b(?:today|yesterday|tonight|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:day|week) \d+|hoy|ayer|hoje|ontem|heute|gestern)\b|^\d{1,4}$/iu
const SENTENCE = /[!?;“]|(?:\S+ ){8}/

/** Any leap year's day, since only whether a date is written matters. */
const SOME_DAY = 19_782

/** Whether the words before a colon say when, as in "Monday:" or "20 Dec:". */
export function isDateLabel(line: string): boolean {
  const label = TYPED.exec(line)?.groups?.sender
  return label !== undefined && (DAY_NAME.test(label) || readDate(label, SOME_DAY) !== undefined)
}

/** The name and the words of a line such as "Ada: text". */
export function typedLine(line: string): { sender: string; text: string } | undefined {
  const { sender, text = '' } = TYPED.exec(line)?.groups ?? {}
  if (!sender || LABEL.test(sender) || isDateLabel(line)) return undefined
  const [first] = headingsIn(line)
  // "Cloudle - Oslo: 3/6" is a heading.
  if (first && first.start < sender.length) return undefined
  return first?.start === line.length - text.length || !SENTENCE.test(sender) ? { sender, text } : undefined
}

/** Games end their share texts with lines such as "Undos used: 0". */
export function isFigureLabel(line: string): boolean {
  return /^[\d.,]{1,12}%?$/.test(TYPED.exec(line)?.groups?.text ?? '')
}

/** Typed by hand: "Ada: …". */
export const typed: TextForm = {
  isInline: true,
  startAt(lines) {
    const start = typedLine(lines.plain(0))
    if (start && isFigureLabel(lines.plain(0))) return { text: start.text, isLoose: true }
    return start && { ...start, isLoose: true }
  },
}
