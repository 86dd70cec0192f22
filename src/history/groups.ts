import type { Sheet } from '../core/league/entry.ts'
import { ALL_LEAGUE_GAMES, type LeagueGame, leagueTraits } from '../core/league/games.ts'
import {
  type Add,
  type Choice,
  emptyGroup,
  type Group,
  mergeCopies,
  mergeGroups,
} from '../core/league/group.ts'
import { RULES } from '../core/rules.ts'
import { below, either, isCount, isText, isTime, listOf, oneOf, shaped } from './guards.ts'
import { keyOfSlot } from './keys.ts'
import type { Kind } from './store.ts'

const PREFIX = 'friends/'
const NEWEST_VERSION = 3

const GAMES_OF_VERSION_2 = /^(?:wordle|guess(?:-[467])?|boards-[248]|reverse-(?:free|hard|strict))$/
/** Those that it applies, and `told`, which changes no table. It keeps any topic, but would ignore the others. */
const TOPICS_OF_VERSION_2 = /^(?:(?:name|removed|me)$|(?:name|merged|removed|result-removed|told)\/)/

const isFlag = oneOf(true, false)
const isRule = oneOf(...RULES)

const GRID = /^(?:[012]{4,7} ?){0,6}$/
const isPuzzleNumber = below(1_000_000)

/** Written out, since it runs for every result whenever a table opens, and `shaped` takes several times as long. */
function isEntryOf(game: LeagueGame): (value: unknown) => boolean {
  const { guesses: allowed, range } = leagueTraits(game)
  return (value) => {
    const { number, rule, grid, guesses, points, lost, hints, seconds, gaveUp } = Object(value)
    const hasScore = allowed
      ? isCount(guesses) && guesses >= 1 && guesses <= allowed + 1 && (points ?? hints) === undefined
      : range
        ? isCount(points) && isFlag(lost) && (guesses ?? hints) === undefined
        : isCount(hints) && isCount(seconds) && isFlag(gaveUp) && (guesses ?? points) === undefined
    return hasScore && isPuzzleNumber(number) && isRule(rule) && isText(grid) && GRID.test(grid)
  }
}

const isGame = oneOf(...ALL_LEAGUE_GAMES)

function isSheet(value: unknown): value is Sheet {
  const { sender, game, entries } = Object(value)
  return (
    isText(sender) &&
    sender !== '' &&
    isGame(game) &&
    Array.isArray(entries) &&
    entries.every(isEntryOf(game))
  )
}

const isId = (value: unknown): value is string => isText(value) && /^\w{1,40}$/.test(value)
const isChoices = listOf(shaped<Choice>({ topic: isText, value: isText, at: isTime }))

const isAdd = shaped<Add>({
  id: isId,
  at: isTime,
  sheets: listOf(isSheet),
  choices: either(oneOf(undefined), isChoices),
  source: either(oneOf(undefined), isText),
})

const isRecord = shaped<Group & { version: 2 | 3 }>({
  version: oneOf(2, 3),
  id: isId,
  sheets: listOf(isSheet),
  adds: either(oneOf(undefined), listOf(isAdd)),
  choices: isChoices,
  deleted: isFlag,
})

/** Whether a release that knows only version 2 would show the group as this one does. */
function fitsVersion2({ sheets, adds, choices }: Group): boolean {
  return (
    !adds &&
    choices.every(({ topic, value }) => !value || TOPICS_OF_VERSION_2.test(topic)) &&
    sheets.every(
      ({ game, entries }) =>
        GAMES_OF_VERSION_2.test(game) &&
        entries.every(({ number }, place) => number !== entries[place - 1]?.number),
    )
  )
}

/** A merge keeps the entries of its first group where the second's are no different. */
function isUnchanged(before: Group, after: Group): boolean {
  return (
    before.deleted === after.deleted &&
    JSON.stringify(before.choices) === JSON.stringify(after.choices) &&
    before.adds?.length === after.adds?.length &&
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
  recordOf: (group) => ({ version: fitsVersion2(group) ? 2 : 3, ...group }),
  read(value, slot) {
    if (!isRecord(value)) {
      const { version } = Object(value) as { version: unknown }
      return isCount(version) && version > NEWEST_VERSION ? 'newer' : 'unreadable'
    }
    if (slot && keyOfSlot(slot) !== PREFIX + value.id) return 'unreadable'
    return (value.version === 2 ? mergeGroups : mergeCopies)(value, emptyGroup(value.id))
  },
  merge(a, b = a) {
    const merged = a === b ? a : mergeCopies(a, b)
    return merged === a || isUnchanged(a, merged) ? a : merged
  },
}
