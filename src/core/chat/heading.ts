import type { Score } from '../league/entry.ts'
import { isForeign, LEAGUE_GAMES, type LeagueGame, leagueTraits } from '../league/games.ts'
import { RULES, type Rule } from '../rules.ts'

/** What the line above a grid says. */
export interface Heading {
  /** None for a game that has no table here. */
  readonly game: LeagueGame | undefined
  readonly name: string
  readonly number: number | undefined
  readonly score: Score | undefined
  readonly rule: Rule
  /** Why it does not count, if it says that it is no Daily played alone. */
  readonly mark: 'archive' | 'helped' | 'not-daily' | undefined
  readonly boards: number
  /** False where the same tiles mean something else, such as a distance. */
  readonly hasClues: boolean
}

export interface FoundHeading {
  readonly heading: Heading
  /** Its place in the line. */
  readonly start: number
  readonly end: number
}

/** Games that are known to share tiles which are not one board's clues, with their boards if they have several. */
const UNLIKE_GAMES: Readonly<Record<string, number>> = {
  dordle: 2,
  quordle: 4,
  octordle: 8,
  sedecordle: 16,
  duotrigordle: 32,
  ...Object.fromEntries(
    'worldle cloudle waffle connections strands nerdle heardle framed globle tradle flagle travle costcodle mathler bandle'
      .split(' ')
      .map((name) => [name, 1]),
  ),
}

const NUMBER = String.raw`(?:#|no\.? ?)?(?<number>\d{1,3}[,.'’ ]\d{3}|\d{1,6})(?![\d/])`
/** Punctuation and emoji, but no words: "was Wordle 1,690 a 6/6 for you?" is talk. */
const GAP = String.raw`[^\p{L}\p{N}]{0,12}?(?:in )?`
const SCORE = String.raw`(?<used>\d{1,2}|x) ?/ ?(?<allowed>\d{1,2})(?![\d/])(?<stars>(?:\\?\*){0,4})`
const NOTES = String.raw`(?: ?\((?<notes>[^()]{1,60})\))?`
const WORD_START = String.raw`(?<![\p{L}\p{N}/.])`

/** It takes a name alone too, which `headingOf` then passes over. */
const OURS = new RegExp(
  String.raw`${WORD_START}(?<name>wordle|fivefold)(?!\p{L})(?: (?:(?<reverse>reverse)|(?<size>\d) (?<unit>letters|boards)))?[ :*_]{0,3}(?:${NUMBER}|(?<mode>practice|custom))?(?:${GAP}${SCORE})?${NOTES}`,
  'giu',
)
const UNLIKE = new RegExp(
  String.raw`${WORD_START}(?<name>${Object.keys(UNLIKE_GAMES).join('|')})(?:$|[^\p{L}\d]{0,3}\d|.{0,40}?[\dx]/\d)`,
  'iu',
)
/** "Lingle 123 3/6", "Wordle (ES) #123 3/6". */
const UNKNOWN = new RegExp(
  String.raw`${WORD_START}(?<name>\p{L}[\p{L}.]{1,24}(?: \(?[@\p{Lu}]\p{L}{1,12}\)?)?) ${NUMBER}[^\p{L}\p{N}]{1,8}?[\dX]/\d{1,2}(?![\d/])`,
  'u',
)
const SCORE_ALONE = new RegExp(String.raw`^[^\p{L}\p{N}]{0,4}(?:${NUMBER}${GAP})?${SCORE}${NOTES}`, 'iu')
const REVERSE_OUTCOME =
  /(?<how>solved in|gave up after) (?<clock>\d{1,4}(?::\d\d){1,2}) with (?<hints>no|\d{1,4}) hints?/i

type Parts = Partial<Record<string, string>>

/** Every heading in a line, which has several only if line breaks were lost. */
export function headingsIn(line: string): FoundHeading[] {
  const found: FoundHeading[] = []
  if (/wordle|fivefold/i.test(line)) {
    for (const match of line.matchAll(OURS)) {
      const heading = headingOf(
        match.groups ?? {},
        line.slice(Math.max(0, match.index - 2), match.index),
        match[0] === line,
      )
      if (heading) found.push({ heading, start: match.index, end: match.index + match[0].length })
    }
  }
  const unlike = UNLIKE.exec(line)
  // Every heading of an unknown game has a slash, and most lines have none.
  const other = unlike ?? (line.includes('/') ? UNKNOWN.exec(line) : null)
  if (!other || found.some(({ heading }) => heading.score || !unlike)) return found
  const { name = '', number } = other.groups ?? {}
  const heading: Heading = {
    game: undefined,
    name: name.charAt(0).toUpperCase() + name.slice(1),
    number: numberOf(number),
    score: undefined,
    rule: 'free',
    mark: undefined,
    boards: unlike ? (UNLIKE_GAMES[name.toLowerCase()] ?? 1) : 1,
    hasClues: !unlike,
  }
  return [{ heading, start: other.index, end: other.index + other[0].length }]
}

function headingOf(parts: Parts, before: string, isWholeLine: boolean): Heading | undefined {
  const { name = '', reverse, size, unit, number, mode, used, notes } = parts
  if (!number && !mode && !used && !isWholeLine) return undefined
  const level = ruleIn(notes) ?? 'free'
  const variant = size ? `${unit?.toLowerCase() === 'boards' ? 'boards' : 'guess'}-${size}` : 'guess'
  const named = name.toLowerCase() === 'wordle' ? 'wordle' : reverse ? `reverse-${level}` : variant
  const game = LEAGUE_GAMES.find((known) => known === named.replace('guess-5', 'guess'))
  const heading: Heading = {
    game,
    name: game ? leagueTraits(game).name : name,
    number: numberOf(number),
    score: undefined,
    rule: level,
    mark: mode ? 'not-daily' : markIn(notes),
    boards: (game && leagueTraits(game).boards) ?? 1,
    hasClues: true,
  }
  // A star before the name opens bold type, and the one that closes it is no mark of Hard.
  return withScore(heading, parts, /\**$/.exec(before)?.[0].length ?? 0)
}

function withScore(heading: Heading, { used, allowed, stars = '', notes }: Parts, bold: number): Heading {
  const most = heading.game && leagueTraits(heading.game).guesses
  if (!used || !most) return heading
  const guesses = /x/i.test(used) ? most + 1 : Number(used)
  const isPossible =
    Number(allowed) === most && guesses >= heading.boards && (guesses <= most || /x/i.test(used))
  const marks = Math.min(
    stars.replaceAll('\\', '').length - bold,
    heading.game && isForeign(heading.game) ? 1 : 2,
  )
  return {
    ...heading,
    score: isPossible ? { guesses } : undefined,
    rule: ruleIn(notes) ?? RULES[marks] ?? 'free',
    mark: heading.mark ?? markIn(notes),
  }
}

/** The heading with the score that `text`, which follows it, gives. Reverse writes it there, and people move it there. */
export function completed(heading: Heading, text: string): Heading {
  if (heading.score || !heading.game) return heading
  if (leagueTraits(heading.game).guesses) {
    const parts = SCORE_ALONE.exec(text)?.groups
    return parts
      ? withScore({ ...heading, number: heading.number ?? numberOf(parts.number) }, parts, 0)
      : heading
  }
  const { how, clock, hints } = REVERSE_OUTCOME.exec(text)?.groups ?? {}
  if (!how || !clock) return heading
  const seconds = clock.split(':').reduce((sum, part) => sum * 60 + Number(part), 0)
  return { ...heading, score: { hints: Number(hints) || 0, seconds, gaveUp: /^g/i.test(how) } }
}

function numberOf(written: string | undefined): number | undefined {
  return written ? Number(written.replace(/\D/g, '')) : undefined
}

function ruleIn(notes = ''): Rule | undefined {
  return RULES.find((rule) => notes.toLowerCase().includes(`${rule} rule`))
}

function markIn(notes = ''): Heading['mark'] {
  if (/archive/i.test(notes)) return 'archive'
  return /with help/i.test(notes) ? 'helped' : undefined
}
