// The headings of games that have no table, which are read only to be passed over by name.

export const NUMBER = String.raw`(?:#|no\.? ?)?(?<number>\d{1,3}[,.'’ ]\d{3}(?! ?/)|\d{1,6})(?![\d/])`

export const WORD_START = String.raw`(?<![\p{L}\p{N}/.])`

export interface UnknownHeading {
  readonly game: undefined
  readonly name: string
  readonly number: number | undefined
  readonly score: undefined
  readonly rule: 'free'
  readonly mark: undefined
  readonly boards: number
  readonly hasClues: boolean
}

/** Games that are known to share tiles which are not one board's clues, with their boards if they have several. */
const UNLIKE_GAMES: Readonly<Record<string, number>> = {
  dordle: 2,
  sedecordle: 16,
  duotrigordle: 32,
  ...Object.fromEntries(
    'cloudle waffle heardle framed globle tradle flagle travle costcodle mathler bandle'
      .split(' ')
      .map((name) => [name, 1]),
  ),
}

const UNLIKE = new RegExp(
  String.raw`${WORD_START}(?<name>${Object.keys(UNLIKE_GAMES).join('|')})(?:$|[^\p{L}\d]{0,3}\d|.{0,40}?[\dx]/\d)`,
  'iu',
)

const WORD = String.raw`\p{L}[\p{L}.'’-]{0,24}`
/** "Lingle 123 3/6", "Wordle (de) #123 3/6", "Il gioco del giorno 123 3/6". */
const NAMED = new RegExp(
  String.raw`${WORD_START}(?<name>(?:${WORD} ){0,4}${WORD}\d?(?: \(@?\p{L}{2,12}\))?) ${NUMBER}[^\p{L}\p{N}]{1,8}?[\dX]/\d{1,2}(?![\d/])`,
  'u',
)

export function numberOf(written: string | undefined): number | undefined {
  return written ? Number(written.replace(/\D/g, '')) : undefined
}

/** `lookalike` is the name of a known game's other form, already found in the line. */
export function unknownHeadingIn(
  line: string,
  lookalike?: RegExpExecArray,
): { heading: UnknownHeading; start: number; end: number } | undefined {
  const unlike = lookalike ?? UNLIKE.exec(line)
  // Every heading of an unknown game has a slash between figures, and most lines have none.
  const match = unlike ?? (/[\dX]\/\d/.test(line) ? NAMED.exec(line) : null)
  if (!match) return undefined
  const { name = match[0], number } = match.groups ?? {}
  const heading: UnknownHeading = {
    game: undefined,
    name: name.charAt(0).toUpperCase() + name.slice(1),
    number: numberOf(number),
    score: undefined,
    rule: 'free',
    mark: undefined,
    boards: (unlike && UNLIKE_GAMES[name.toLowerCase()]) || 1,
    hasClues: !unlike,
  }
  return { heading, start: match.index, end: match.index + match[0].length }
}
