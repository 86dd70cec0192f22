import { compareEntries, compareScores, costOf, type Entry, isSameResult, type Score } from './entry.ts'
import type { LeagueGame } from './games.ts'
import { type Choice, type Decision, OWN_SENDER, TOPICS } from './group.ts'

// No result is dropped for another. This decides whose each one is, and which of a player's results counts.

/** One result as one sender posted it. */
export interface Posting {
  readonly sender: string
  readonly entry: Entry
}

/** A result with every posting of it, under any of its player's names, and with or without its grid. */
export interface LeagueResult {
  readonly game: LeagueGame
  /** The fullest telling. */
  readonly entry: Entry
  readonly senders: readonly string[]
  /** The ends of the topics that are about it. */
  readonly keys: readonly string[]
  /** Of a player's results for one puzzle, one `counts` and the others are `spare`, or were `removed`. */
  readonly status: 'counts' | 'spare' | 'removed'
  /** When somebody chose it to count. */
  readonly chosenAt?: number | undefined
  /** The version 2 removals that cover it, and with it every result of its sender for that puzzle. */
  readonly oldRemovals?: readonly string[]
}

/** A choice about a result, with its topic taken apart. */
export interface ResultChoice extends Choice {
  readonly kind: string
  readonly game: string
  readonly number: number
  readonly key: string
  readonly score: string
  readonly grid: string
  readonly sender: string
}

const ONE_RESULT =
  /^(?<kind>verdict|given)\/(?<key>(?<game>[^/]+)\/(?<number>\d+)\/(?<score>[^/]*)\/(?<grid>[^/]*)\/(?<sender>.*))$/s
const WHOLE_PUZZLE = /^(?<kind>result-removed)\/(?<game>[^/]+)\/(?<number>\d+)\/(?<sender>.*)$/s

export function readResultChoice(choice: Choice): ResultChoice | undefined {
  const parts = (ONE_RESULT.exec(choice.topic) ?? WHOLE_PUZZLE.exec(choice.topic))?.groups
  if (!parts) return undefined
  const { kind = '', game = '', key = '', score = '', grid = '', sender = '' } = parts
  return { ...choice, kind, game, number: Number(parts.number), key, score, grid, sender }
}

function scoreKey(score: Score): string {
  if ('hints' in score) return `${score.hints}-${score.seconds}${score.gaveUp ? 'x' : ''}`
  return `${costOf(score)}${'points' in score && score.lost ? 'x' : ''}`
}

export function resultKey(game: LeagueGame, { sender, entry }: Posting): string {
  return `${game}/${entry.number}/${scoreKey(entry)}/${entry.grid}/${sender}`
}

/** Whether a choice about one of a sender's results for a puzzle is about this one, told with or without its grid. */
export function isAbout({ score, grid }: ResultChoice, entry: Entry): boolean {
  return score === scoreKey(entry) && (grid === entry.grid || !grid || !entry.grid)
}

/** `items` in bundles that each tell of one result, the fullest telling first. */
function bundled<Item extends { entry: Entry }>(items: readonly Item[]): [Item, ...Item[]][] {
  const bundles: [Item, ...Item[]][] = []
  for (const item of items.toSorted((a, b) => compareEntries(b.entry, a.entry))) {
    const same = bundles.find(([{ entry }]) => isSameResult(entry, item.entry))
    if (same) same.push(item)
    else bundles.push([item])
  }
  return bundles
}

export function pushTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key)
  if (list) list.push(item)
  else lists.set(key, [item])
}

/** The one that somebody chose counts; else one with a grid; else the worse. */
function byClaim(a: LeagueResult, b: LeagueResult): number {
  return (
    Number(b.chosenAt !== undefined) - Number(a.chosenAt !== undefined) ||
    (b.chosenAt ?? 0) - (a.chosenAt ?? 0) ||
    Number(Boolean(b.entry.grid)) - Number(Boolean(a.entry.grid)) ||
    compareScores(b.entry, a.entry)
  )
}

/** The results of one puzzle by the player whose they are, each player's with the one that counts first. */
export function settlePuzzle(
  game: LeagueGame,
  postings: readonly Posting[],
  choices: readonly ResultChoice[],
  playerOf: (sender: string) => string,
): Map<string, LeagueResult[]> {
  const posted = new Map<string, Posting[]>()
  for (const posting of postings) pushTo(posted, playerOf(posting.sender), posting)

  const owned = new Map<string, LeagueResult[]>()
  for (const [poster, own] of posted) {
    const theirs = choices.filter(({ sender }) => playerOf(sender) === poster)
    for (const bundle of bundled(own)) {
      const [{ entry }] = bundle
      const senders = [...new Set(bundle.map(({ sender }) => sender))]
      const about = theirs.filter((choice) => isAbout(choice, entry)).sort((a, b) => b.at - a.at)
      const [verdict, given] = ['verdict', 'given'].map((wanted) => about.find(({ kind }) => kind === wanted))
      const oldRemovals = theirs.filter(
        ({ kind, value, sender }) => kind === 'result-removed' && value && senders.includes(sender),
      )
      pushTo(owned, given?.value ? playerOf(given.value.slice('to/'.length)) : poster, {
        game,
        entry,
        senders,
        keys: [
          ...senders.map((sender) => resultKey(game, { sender, entry })),
          ...about.map(({ key }) => key),
        ],
        status: verdict?.value === 'removed' || oldRemovals.length === senders.length ? 'removed' : 'spare',
        chosenAt: verdict?.value === 'counts' ? verdict.at : undefined,
        oldRemovals: oldRemovals.map(({ topic }) => topic),
      })
    }
  }

  for (const [owner, results] of owned) {
    // A result that was given to a player may be one that they posted themselves.
    const kept = bundled(results.filter(({ status }) => status !== 'removed'))
      .map((same) => ({
        ...same[0],
        senders: same.flatMap(({ senders }) => senders),
        keys: same.flatMap(({ keys }) => keys),
        chosenAt: same.find(({ chosenAt }) => chosenAt !== undefined)?.chosenAt,
      }))
      .sort(byClaim)
      .map((result, place): LeagueResult => (place === 0 ? { ...result, status: 'counts' } : result))
    owned.set(owner, [...kept, ...results.filter(({ status }) => status === 'removed')])
  }
  return owned
}

/** The name that a result is listed under: one from a chat, if it was posted there. */
export function senderOf({ senders }: LeagueResult): string {
  return senders.find((sender) => sender !== OWN_SENDER) ?? OWN_SENDER
}

function verdictOn({ keys }: LeagueResult, value: string): Decision {
  return Object.fromEntries(keys.map((key) => [TOPICS.verdict(key), value]))
}

/** `result` counts, of its player's `results` for the puzzle. */
export function counting(result: LeagueResult, results: readonly LeagueResult[]): Decision {
  const chosen = results.filter(({ chosenAt }) => chosenAt !== undefined)
  return Object.assign({}, ...chosen.map((other) => verdictOn(other, '')), verdictOn(result, 'counts'))
}

/** It covers that result alone. */
export function removing(result: LeagueResult): Decision {
  return verdictOn(result, 'removed')
}

/** Whichever of its player's other `results` for the puzzle were removed stay so. */
export function puttingBack(result: LeagueResult, results: readonly LeagueResult[]): Decision {
  const { oldRemovals = [] } = result
  const others = results.filter((other) => other !== result && other.status === 'removed')
  return Object.assign(
    Object.fromEntries(oldRemovals.map((topic) => [topic, ''])),
    ...(oldRemovals.length > 0 ? others.map(removing) : []),
    verdictOn(result, ''),
  )
}

/** The result becomes that of `sender`, who need not have posted anything. */
export function giving(result: LeagueResult, sender: string): Decision {
  return {
    ...verdictOn(result, ''),
    ...Object.fromEntries(result.keys.map((key) => [TOPICS.given(key), `to/${sender}`])),
  }
}
