import type { Score } from '../league/entry.ts'
import { isForeign, type LeagueGame, leagueTraits, WORDLE_AND_OWN_GAMES } from '../league/games.ts'
import { RULES, type Rule } from '../rules.ts'
import { OTHER_GAME_IDS, OTHER_GAMES } from './games/all.ts'
import { NUMBER, numberOf, unknownHeadingIn, WORD_START } from './unknown-heading.ts'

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

/** Punctuation and emoji, but no words: "was Wordle 1,690 a 6/6 for you?" is talk. */
const GAP = String.raw`[^\p{L}\p{N}]{0,12}?(?:in )?`
const SCORE = String.raw`(?<starBefore>\*)?(?<used>\d{1,2}|x|💀) ?/ ?(?<allowed>\d{1,2})(?![\d/])(?<stars>(?:\\?\*){1,4}| \*(?!\S))?`
const NOTES = String.raw`(?: ?\((?<notes>[^()]{1,60})\))?`
const DATE_IN_BRACKETS = String.raw`(?: \([\d./-]{8,10}\))?`

const FIVEFOLD = String.raw`fivefold(?: (?!no)(?<language>[a-z]{2})(?= (?:\d+(?![\d/])|reverse|practice|custom)))?(?: (?:(?<reverse>reverse)|(?<size>\d) (?<unit>letters|boards)))?`
const NAMES = [FIVEFOLD, ...Object.values(OTHER_GAMES).map(({ heading }) => heading)].join('|')

/** It takes a name alone too, which `headingOf` passes over unless it has the line to itself. */
const HEADING = new RegExp(
  String.raw`${WORD_START}(?<name>${NAMES})(?!\p{L})[ :*_]{0,3}(?<archive>archive )?(?:${NUMBER}|(?<mode>practice|custom))?(?<replayed> \d{4}-\d\d-\d\d| archive)?${DATE_IN_BRACKETS}(?:${GAP}${SCORE})?${NOTES}`,
  'giu',
)
const ANY_NAME = new RegExp(NAMES, 'iu')
const WHOLE_NAMES = OTHER_GAME_IDS.map((id) => ({
  id,
  name: new RegExp(`^(?:${OTHER_GAMES[id].heading})$`, 'iu'),
}))
const LOOKALIKE = new RegExp(
  Object.values(OTHER_GAMES)
    .flatMap(({ lookalike }) => lookalike?.source ?? [])
    .join('|'),
  'iu',
)

const SCORE_ALONE = new RegExp(String.raw`^[^\p{L}\p{N}]{0,4}?(?:${NUMBER}${GAP})?${SCORE}${NOTES}`, 'iu')
const NUMBER_ALONE = new RegExp(`^(?:puzzle )?${NUMBER}`, 'iu')
const REVERSE_OUTCOME =
  /(?<how>solved in|gave up after) (?<clock>\d{1,4}(?::\d\d){1,2}) with (?<hints>no|\d{1,4}) hints?/i

type Parts = Partial<Record<string, string>>

/** Every heading in a line, which has several only if line breaks were lost. */
export function headingsIn(line: string): FoundHeading[] {
  if (!/[a-z]{2}/i.test(line)) return []
  if (!ANY_NAME.test(line)) return [unknownHeadingIn(line)].filter((found) => found !== undefined)
  const lookalike = LOOKALIKE.exec(line)
  if (lookalike) return [unknownHeadingIn(line, lookalike)].filter((found) => found !== undefined)
  const found: FoundHeading[] = []
  // Not matchAll, which copies this long pattern at every call.
  for (let match = HEADING.exec(line); match; match = HEADING.exec(line)) {
    const before = line.slice(Math.max(0, match.index - 2), match.index)
    const isAlone = line.endsWith(match[0]) && /^(?:|: |.?")$/.test(before)
    const heading = headingOf(match.groups ?? {}, before, isAlone)
    if (heading) found.push({ heading, start: match.index, end: match.index + match[0].length })
  }
  const unknown = found.length === 0 && unknownHeadingIn(line)
  return unknown ? [unknown] : found
}

function gameOf(
  { name = '', language, reverse, size = '5', unit }: Parts,
  level: Rule,
): LeagueGame | undefined {
  if (!/^fivefold/i.test(name)) return WHOLE_NAMES.find((known) => known.name.test(name))?.id
  const guess = size === '5' ? 'guess' : `guess-${size}`
  const base = reverse ? `reverse-${level}` : unit?.toLowerCase() === 'boards' ? `boards-${size}` : guess
  const variant = language ? `${language.toLowerCase()}-${base}` : base
  return WORDLE_AND_OWN_GAMES.find((known) => known === variant)
}

function headingOf(parts: Parts, before: string, isAlone: boolean): Heading | undefined {
  const { name = '', number, mode, used, notes, archive, replayed } = parts
  if (!number && !mode && !used && !isAlone) return undefined
  const level = ruleIn(notes) ?? 'free'
  const game = gameOf(parts, level)
  const traits = game && leagueTraits(game)
  const heading: Heading = {
    game,
    name: traits && WORDLE_AND_OWN_GAMES.includes(game) ? traits.name : name,
    number: numberOf(number),
    score: undefined,
    rule: level,
    mark: mode ? 'not-daily' : archive || replayed ? 'archive' : markIn(notes),
    boards: traits?.boards ?? 1,
    hasClues: !game || !isForeign(game) || traits?.tiles !== undefined,
  }
  // A star before the name opens bold type, and the one that closes it is no mark of Hard.
  return withScore(heading, parts, /\**$/.exec(before)?.[0].length ?? 0)
}

function withScore(heading: Heading, parts: Parts, bold: number): Heading {
  const { used, allowed, stars = '', starBefore, notes } = parts
  const most = heading.game && leagueTraits(heading.game).guesses
  if (!used || !most) return heading
  const isLoss = !/\d/.test(used)
  const guesses = isLoss ? most + 1 : Number(used)
  const isPossible = Number(allowed) === most && guesses >= heading.boards && (guesses <= most || isLoss)
  const closing = stars.replace(/[^*]/g, '').length
  // Stars on both sides of the score are bold type too.
  const marks = Math.min(
    starBefore ? Math.abs(closing - 1) : closing - bold,
    heading.game && isForeign(heading.game) ? 1 : 2,
  )
  return {
    ...heading,
    score: isPossible ? { guesses } : undefined,
    rule: ruleIn(notes) ?? RULES[marks] ?? 'free',
    mark: heading.mark ?? markIn(notes),
  }
}

/** The heading with the number or score that `text`, which follows it, gives. Some games write them there, and people move them there. */
export function completed(heading: Heading, text: string): Heading {
  if (heading.score || !heading.game) return heading
  const { guesses, range } = leagueTraits(heading.game)
  if (range)
    return { ...heading, number: heading.number ?? numberOf(NUMBER_ALONE.exec(text)?.groups?.number) }
  if (guesses) {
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

function ruleIn(notes = ''): Rule | undefined {
  return RULES.find((rule) => notes.toLowerCase().includes(`${rule} rule`))
}

function markIn(notes = ''): Heading['mark'] {
  if (/archive/i.test(notes)) return 'archive'
  return /with help/i.test(notes) ? 'helped' : undefined
}
