import type { Entry, Sheet } from '../core/league/entry.ts'
import { LEAGUE_GAMES, type LeagueGame, leagueTraits } from '../core/league/games.ts'
import { type Choice, emptyGroup, type Group, mergeGroups } from '../core/league/group.ts'
import { RULES } from '../core/rules.ts'
import { below, isCount, isText, isTime, listOf, oneOf, shaped } from './guards.ts'
import { keyOfSlot } from './keys.ts'
import type { Kind } from './store.ts'

const PREFIX = 'friends/'
const VERSION = 2

const isFlag = oneOf(true, false)
const isRule = oneOf(...RULES)

const GRID = /^(?:[012]{4,7} ?){0,6}$/
const isPuzzleNumber = below(1_000_000)

/** Written out, since it runs for every result whenever a table opens, and `shaped` takes several times as long. */
function isEntry(value: unknown): value is Entry {
  const { number, rule, grid, guesses, hints, seconds, gaveUp } = (value ?? {}) as Record<string, unknown>
  const hasScore =
    guesses === undefined ? isCount(hints) && isCount(seconds) && isFlag(gaveUp) : isCount(guesses)
  return hasScore && isPuzzleNumber(number) && isRule(rule) && isText(grid) && GRID.test(grid)
}

const isRecord = shaped<Group & { version: typeof VERSION }>({
  version: oneOf(VERSION),
  id: (value): value is string => isText(value) && /^\w{1,40}$/.test(value),
  sheets: listOf(
    shaped<Sheet>({
      sender: (value): value is string => isText(value) && value !== '',
      game: oneOf(...LEAGUE_GAMES),
      entries: listOf(isEntry),
    }),
  ),
  choices: listOf(shaped<Choice>({ topic: isText, value: isText, at: isTime })),
  deleted: isFlag,
})

function isOfGame(game: LeagueGame, entry: Entry): boolean {
  const { guesses } = leagueTraits(game)
  return 'guesses' in entry
    ? guesses !== undefined && entry.guesses >= 1 && entry.guesses <= guesses + 1
    : !guesses
}

/** A merge keeps the entries of its first group where the second's are no different. */
function isUnchanged(before: Group, after: Group): boolean {
  return (
    before.deleted === after.deleted &&
    JSON.stringify(before.choices) === JSON.stringify(after.choices) &&
    before.sheets.length === after.sheets.length &&
    after.sheets.every(({ entries }, place) =>
      entries.every((entry, index) => entry === before.sheets[place]?.entries[index]),
    )
  )
}

/** A group of Friends. A change is saved as a group that holds only what is new, and merged like any other copy. */
export const GROUPS: Kind<Group> = {
  prefix: PREFIX,
  keyOf: ({ id }) => PREFIX + id,
  recordOf: (group) => ({ version: VERSION, ...group }),
  read(value, slot) {
    if (!isRecord(value)) {
      const { version } = Object(value) as { version: unknown }
      return isCount(version) && version > VERSION ? 'newer' : 'unreadable'
    }
    const isWhole = value.sheets.every(({ game, entries }) => entries.every((entry) => isOfGame(game, entry)))
    const isInPlace = !slot || keyOfSlot(slot) === PREFIX + value.id
    return isWhole && isInPlace ? mergeGroups(value, emptyGroup(value.id)) : 'unreadable'
  },
  merge(a, b = a) {
    const merged = a === b ? a : mergeGroups(a, b)
    return merged === a || isUnchanged(a, merged) ? a : merged
  },
}
