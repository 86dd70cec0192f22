import {
  areOneToAPuzzle,
  type Entry,
  joinedEntries,
  type Sheet,
  standingEntries,
  unionSheets,
} from './entry.ts'
import { ALL_LEAGUE_GAMES, dayOfPuzzle, type LeagueGame } from './games.ts'
import { choicesOf, chosen, type Decision, type Group, OWN_SENDER, sheetsOf, TOPICS } from './group.ts'
import {
  type LeagueResult,
  type Posting,
  pushTo,
  type ResultChoice,
  readResultChoice,
  resultKey,
  senderOf,
  settlePuzzle,
} from './results.ts'

export interface Player {
  /** The sender that the others were merged into. */
  readonly id: string
  readonly name: string
  readonly senders: readonly string[]
  readonly isMe: boolean
  readonly isRemoved: boolean
  /** The results that count, on a sheet for each game and each name that posted them. */
  readonly sheets: readonly Sheet[]
  readonly removedSheets: readonly Sheet[]
  /** For each puzzle that has a clash or a choice, all of the player's results, the one that counts first. */
  readonly settled: readonly (readonly LeagueResult[])[]
}

/** The group as its choices leave it, by name, joined by the player's `own` Dailies. */
export function playersOf(group: Group, own: readonly Sheet[]): Player[] {
  const all = [...own, ...sheetsOf(group)]
  const ids = new Map<string, string>()
  const idOf = (sender: string): string => {
    const id =
      ids.get(sender) ??
      endOfChain(sender, (from) => chosen(group, from === OWN_SENDER ? TOPICS.me : TOPICS.mergedInto(from)))
    ids.set(sender, id)
    return id
  }
  const posted = new Map<string, Sheet[]>()
  for (const sheet of all) pushTo(posted, idOf(sheet.sender), sheet)

  // Nearly every result is its player's only one for the puzzle, and counts as it is. The rest are settled.
  const puzzles = puzzlesToSettle(group, [...posted.values()])
  const plain = (sheet: Sheet): Sheet => {
    const unsettled = puzzles.get(sheet.game)
    return unsettled
      ? { ...sheet, entries: sheet.entries.filter(({ number }) => !unsettled.has(number)) }
      : sheet
  }
  const settled = new Map<string, LeagueResult[][]>()
  for (const [game, numbers] of puzzles) {
    const postings = new Map<number, Posting[]>()
    for (const { sender, entries } of all.filter((sheet) => sheet.game === game))
      for (const entry of entries)
        if (numbers.has(entry.number)) pushTo(postings, entry.number, { sender, entry })
    for (const [number, those] of postings)
      for (const [id, results] of settlePuzzle(game, those, numbers.get(number) ?? [], idOf))
        pushTo(settled, id, results)
  }

  return [...new Set([...posted.keys(), ...settled.keys()])]
    .map((id) => {
      const [sheets, results] = [posted.get(id) ?? [], settled.get(id) ?? []]
      const those = (wanted: LeagueResult['status']): Sheet[] =>
        results
          .flat()
          .filter(({ status }) => status === wanted)
          .map((result) => ({ sender: senderOf(result), game: result.game, entries: [result.entry] }))
      return {
        id,
        name: chosen(group, TOPICS.nameOf(id)) || id || 'You',
        senders: [...new Set([id, ...sheets.map((sheet) => sheet.sender)])],
        isMe: id === idOf(OWN_SENDER),
        isRemoved: Boolean(chosen(group, TOPICS.playerRemoved(id))),
        sheets: unionSheets([...sheets.map(plain), ...those('counts')]).filter(
          ({ entries }) => entries.length > 0,
        ),
        removedSheets: unionSheets(those('removed')),
        settled: results,
      }
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en') || (a.id < b.id ? -1 : 1))
}

/** The puzzles that a choice is about or that a player has posted twice, with those choices. */
function puzzlesToSettle(
  group: Group,
  sheetsOfPlayers: readonly Sheet[][],
): Map<LeagueGame, Map<number, ResultChoice[]>> {
  const puzzles = new Map<LeagueGame, Map<number, ResultChoice[]>>()
  const choicesFor = (game: LeagueGame, number: number): ResultChoice[] => {
    const numbers = puzzles.get(game) ?? new Map<number, ResultChoice[]>()
    const choices = numbers.get(number) ?? []
    puzzles.set(game, numbers.set(number, choices))
    return choices
  }
  for (const choice of choicesOf(group).values()) {
    const about = readResultChoice(choice)
    const game = about && ALL_LEAGUE_GAMES.find((known) => known === about.game)
    if (game) choicesFor(game, about.number).push(about)
  }
  for (const sheets of sheetsOfPlayers) {
    for (const game of new Set(sheets.map((sheet) => sheet.game))) {
      let previous: number | undefined
      const entries = joinedEntries(sheets.filter((sheet) => sheet.game === game))
      if (areOneToAPuzzle(entries)) continue
      for (const { number } of entries.sort((a, b) => a.number - b.number)) {
        if (number === previous) choicesFor(game, number)
        previous = number
      }
    }
  }
  return puzzles
}

/** For each puzzle of the game, in order, all of the player's results: removed ones and those that clash too. */
export function resultsByPuzzle(player: Player, game: LeagueGame): (readonly LeagueResult[])[] {
  const puzzles = new Map<number, readonly LeagueResult[]>()
  for (const { sender, entries } of player.sheets.filter((sheet) => sheet.game === game)) {
    for (const entry of entries) {
      const keys = [resultKey(game, { sender, entry })]
      puzzles.set(entry.number, [{ game, entry, senders: [sender], keys, status: 'counts' }])
    }
  }
  for (const results of player.settled)
    if (results[0]?.game === game) puzzles.set(results[0].entry.number, results)
  return [...puzzles].sort(([a], [b]) => a - b).map(([, results]) => results)
}

/**
 * The results that count, under their players' names, for an export. Two players of one name keep those that the chat
 * gave them, and own Dailies are left out until they have a name.
 */
export function countedResults(
  players: readonly Player[],
): { sender: string; game: LeagueGame; entry: Entry }[] {
  const named = players.filter(({ id, isRemoved }) => id !== OWN_SENDER && !isRemoved)
  return named.flatMap(({ id, name, sheets }) => {
    const isShared = named.some(
      (other) => other.id !== id && (other.name === name || other.senders.includes(name)),
    )
    return sheets.flatMap(({ game, entries }) =>
      entries.map((entry) => ({ sender: isShared ? id : name, game, entry })),
    )
  })
}

export interface ResultClash {
  readonly player: Player
  /** The one that counts for now is first. */
  readonly results: readonly [LeagueResult, ...LeagueResult[]]
}

/** Where a player has several results for one puzzle, and nobody has chosen. The latest is first. */
export function clashesOf(players: readonly Player[]): ResultClash[] {
  const dayOf = ({ results: [{ game, entry }] }: ResultClash): number => dayOfPuzzle(game, entry.number)
  return players
    .filter(({ isRemoved }) => !isRemoved)
    .flatMap((player) =>
      player.settled.flatMap((results): ResultClash[] => {
        const [first, ...others] = results.filter(({ status }) => status !== 'removed')
        return first && first.chosenAt === undefined && others.length > 0
          ? [{ player, results: [first, ...others] }]
          : []
      }),
    )
    .sort((a, b) => dayOf(b) - dayOf(a))
}

/** A name that a chat gives to somebody who is not among the exporter's contacts. */
export function isPhoneNumber(name: string): boolean {
  return !/\p{L}/u.test(name) && (name.match(/\p{Nd}/gu)?.length ?? 0) >= 6
}

/** Two devices can each merge one name into the other. Every way into such a ring ends at its least name. */
function endOfChain(start: string, next: (sender: string) => string | undefined): string {
  const chain = [start]
  for (let sender = start; ; ) {
    const following = next(sender)
    if (!following) return sender
    if (chain.includes(following)) return chain.slice(chain.indexOf(following)).sort()[0] ?? following
    chain.push(following)
    sender = following
  }
}

/** The player's one result for each puzzle of the game, in the puzzles' order. */
export function entriesOf(player: Player, game: LeagueGame): Entry[] {
  return standingEntries(joinedEntries(player.sheets.filter((sheet) => sheet.game === game)))
}

/** `from` becomes part of `into`, whose name stands. The player's own Dailies join a player by "this is me". */
export function merging(from: Player, into: Player): Decision {
  if (from.id === OWN_SENDER) return { [TOPICS.me]: into.id }
  if (into.id === OWN_SENDER) return { [TOPICS.me]: from.id }
  return { [TOPICS.mergedInto(from.id)]: into.id, [TOPICS.mergedInto(into.id)]: '' }
}

/** `sender` becomes a player again, and the player's other names stay together. */
export function separating(player: Player, sender: string): Decision {
  const names = player.senders.filter((name) => name !== OWN_SENDER)
  const mergedInto = (name: string): string => (name === sender || name === player.id ? '' : player.id)
  return Object.fromEntries(names.map((name) => [TOPICS.mergedInto(name), mergedInto(name)]))
}

/** The removal of version 2, which covers all of the player's results for the puzzle. `removing` covers one. */
export function removingResult(player: Player, game: LeagueGame, number: number, removed = true): Decision {
  return Object.fromEntries(
    player.senders.map((sender) => [TOPICS.resultRemoved(sender, game, number), removed ? 'yes' : '']),
  )
}
