import type { Time } from '../days.ts'
import { type Entry, isSameResult, type Sheet, unionSheets } from './entry.ts'
import type { LeagueGame } from './games.ts'
import {
  type Add,
  type Choice,
  choicesOf,
  type Decision,
  emptyGroup,
  type Group,
  isUndone,
  sheetsOf,
  TOPICS,
} from './group.ts'
import { isAbout, type Posting, type ResultChoice, readResultChoice, resultKey } from './results.ts'

// Results come into a group in adds, each of which can be undone.

/** The results of `sheets` that the group lacks, or holds only without their grid. */
export function newResults(group: Group, sheets: readonly Sheet[]): Sheet[] {
  const before = sheetsOf(group)
  if (before.length === 0) return unionSheets(sheets)
  const held = new Map(before.map(({ sender, game, entries }) => [`${game} ${sender}`, entries]))
  return unionSheets(sheets).flatMap(({ sender, game, entries }) => {
    const old = held.get(`${game} ${sender}`) ?? []
    const [both] = unionSheets([old, entries].map((each) => ({ sender, game, entries: each })))
    const known = new Set<Entry>(old)
    const news = both?.entries.filter((entry) => !known.has(entry)) ?? []
    return news.length > 0 ? { sender, game, entries: news } : []
  })
}

/** The change that adds what is new of `add`. */
export function adding(group: Group, add: Add): Group {
  const sheets = newResults(group, add.sheets)
  return sheets.length === 0 ? emptyGroup(group.id) : appending(group, { ...add, sheets })
}

/** The add is dated after every other, even if the clock went back. */
function appending(group: Group, add: Add): Group {
  const at = (group.adds ?? []).reduce((latest, other) => Math.max(latest, other.at + 1), add.at)
  return { ...emptyGroup(group.id), adds: [{ ...add, at }] }
}

/** The add that is next to be undone. */
export function latestAdd(group: Group): Add | undefined {
  return group.adds?.findLast((add) => !isUndone(group, add))
}

export function undoingAdd({ id }: Add, undone = true): Decision {
  return { [TOPICS.addUndone(id)]: undone ? 'yes' : '' }
}

/** The group that was joined by this add, if one was. */
export function joinedGroupId({ source }: Add): string | undefined {
  return /^group\/(.+)/.exec(source ?? '')?.[1]
}

const PLAYER_TOPIC = /^(?:name|merged|removed)\/(.*)$/s

/**
 * The change that brings all of `other` into `group`, as one add. What was decided there comes along, unless it is
 * about a name or a result that `group` has already.
 */
export function joining(group: Group, other: Group, id: string, at: Time): Group {
  const here = sheetsOf(group)
  const broughtAlong = (choice: Choice): Choice | Choice[] => {
    const { topic, value } = choice
    const player = PLAYER_TOPIC.exec(topic)
    const result = readResultChoice(choice)
    if (!value || topic === TOPICS.groupName || topic === TOPICS.groupRemoved || topic.startsWith('undone/'))
      return []
    if (player) return here.some(({ sender }) => sender === player[1]) ? [] : choice
    if (!result) return choice
    const held = postedFor(here, result)
    if (held.length === 0) return choice
    // Which of the results counts is asked afresh, but one that was removed or given away must not come back.
    if (result.kind !== 'result-removed')
      return value === 'counts' || held.some(({ entry }) => isAbout(result, entry)) ? [] : choice
    return postedFor(sheetsOf(other), result)
      .filter(({ entry }) => !held.some((own) => isSameResult(own.entry, entry)))
      .map(({ game, ...posting }) => ({
        ...choice,
        topic: TOPICS.verdict(resultKey(game, posting)),
        value: 'removed',
      }))
  }
  const choices = [...choicesOf(other).values()].flatMap(broughtAlong)
  const sheets = newResults(group, sheetsOf(other))
  if (sheets.length === 0 && choices.every(({ topic }) => choicesOf(group).has(topic)))
    return emptyGroup(group.id)
  return appending(group, { id, at, sheets, choices, source: `group/${other.id}` })
}

/** All that the choice's sender posted for its puzzle. */
function postedFor(sheets: readonly Sheet[], choice: ResultChoice): (Posting & { game: LeagueGame })[] {
  return sheets
    .filter(({ game, sender }) => game === choice.game && sender === choice.sender)
    .flatMap(({ game, sender, entries }) =>
      entries.filter(({ number }) => number === choice.number).map((entry) => ({ game, sender, entry })),
    )
}
