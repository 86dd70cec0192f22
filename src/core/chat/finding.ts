import { OTHER_GAME_IDS, OTHER_GAMES } from './games/all.ts'
import type { OtherGame } from './games/game.ts'
import type { Grid } from './grid.ts'
import type { Heading } from './heading.ts'
import { SHORT_CODE, withEmoji } from './short-codes.ts'

/** A heading, a grid or both, in one message. */
export interface Finding {
  readonly sender: string | undefined
  readonly heading: Heading | undefined
  readonly grid: Grid | undefined
  /** The heading as it was written, after its sender. For the player to tell findings apart; never stored. */
  readonly caption: string
  /** In a reply or a reaction: it is not the sender's. */
  readonly isQuoted: boolean
  /** The "Ada" of "Ada: Wordle…" inside a message, which is a quotation if the chat has an Ada. */
  readonly label: string | undefined
  /** Its message's, as written. */
  readonly date?: string
  readonly lead?: Lead
  /** The heading is followed by a question mark. */
  readonly isQuestion?: boolean
  /** From Discord's summary, which is of the day before its message. */
  readonly isOfDayBefore?: boolean
}

/** The words before a heading on its line. */
export interface Lead {
  /** The last few, if they touch the game's name and so may be part of it, as in "Garden Wordle". */
  readonly touching: string | undefined
}

export function leadOf(before: string): Lead | undefined {
  const words = before.replace(SHORT_CODE, '')
  if (!/\p{L}/u.test(words)) return undefined
  return { touching: /(?:[\p{L}\p{N}'’]+[ -]){0,2}[\p{L}\p{N}'’]+-?$/u.exec(words.slice(-60).trimEnd())?.[0] }
}

/** The heading with what the lines below it tell: the points, or that it is a lookalike. */
export function withLinesBelow(heading: Heading, lines: readonly string[]): Heading {
  const id = OTHER_GAME_IDS.find((known) => known === heading.game)
  const game: OtherGame | undefined = id && OTHER_GAMES[id]
  const name = game?.lookalikeBelow?.exec(lines.join('\n'))?.[0]
  if (name) return { ...heading, game: undefined, name }
  return game && 'score' in game ? { ...heading, score: game.score(lines.map(withEmoji)) } : heading
}

/** One person has one result for a puzzle, so a second in their message is somebody else's that lost its name. */
export function withoutDoubtfulSenders(findings: readonly Finding[]): readonly Finding[] {
  if (findings.length < 2) return findings
  const seen = new Set<string>()
  let isAnother = false
  return findings.map((finding) => {
    const { heading, isQuoted, lead, grid, isQuestion } = finding
    const isTalk = !grid && (lead !== undefined || isQuestion)
    if (heading?.game && heading.number !== undefined && !heading.mark && !isQuoted && !isTalk) {
      const puzzle = `${heading.game} ${heading.number}`
      isAnother ||= seen.has(puzzle)
      seen.add(puzzle)
    }
    return isAnother ? { ...finding, sender: undefined } : finding
  })
}
