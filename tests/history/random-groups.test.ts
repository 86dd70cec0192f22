import fc from 'fast-check'
import { expect, test } from 'vitest'
import { adding, latestAdd, undoingAdd } from '../../src/core/league/adds.ts'
import { changeFor, emptyGroup, TOPICS } from '../../src/core/league/group.ts'
import { playersOf, resultsByPuzzle } from '../../src/core/league/players.ts'
import { counting, giving, puttingBack, removing } from '../../src/core/league/results.ts'
import { GROUPS } from '../../src/history/groups.ts'
import { sheetOf } from '../core/league/league.fixture.ts'

const NAMES = ['Ada', 'Ben', 'Cy/2']
const posting = fc.tuple(
  fc.constantFrom(...NAMES),
  fc.nat(1),
  fc.constantFrom(2, 3, 7),
  fc.constantFrom('', '22222', '01000 22222'),
)
const step = fc.record({
  kind: fc.constantFrom(
    'add',
    'add',
    'add',
    'undo',
    'count',
    'remove',
    'put back',
    'give',
    'merge names',
    'back up',
    'import',
    'import',
  ),
  device: fc.nat(2),
  pick: fc.nat(50),
  now: fc.nat(5),
  postings: fc.array(posting, { minLength: 1, maxLength: 4 }),
})
const story = fc.tuple(
  fc.array(fc.option(posting), { minLength: 3, maxLength: 3 }),
  fc.array(step, { maxLength: 30, size: 'max' }),
)

const throughStorage = (group) => GROUPS.read(JSON.parse(JSON.stringify(GROUPS.recordOf(group))))
const puzzlesOf = (group) => playersOf(group, []).flatMap((player) => resultsByPuzzle(player, 'wordle'))
const union = (a, b) => new Set([...a, ...b])

/** Three devices, each beside a paper record of the adds that it has heard of and those that were undone. */
function play([oldResults, steps], check) {
  const postedIn = new Map()
  const devices = oldResults.map((old, place) => {
    postedIn.set(`old${place}`, old ? [old] : [])
    const group = throughStorage({ ...emptyGroup('family'), sheets: old ? [sheetOf(...old)] : [] })
    return { group, heard: new Set([`old${place}`]), undone: new Set() }
  })
  const backups = [...devices]
  for (const [turn, { kind, device, pick, now, postings }] of steps.entries()) {
    let { group, heard, undone } = devices[device]
    const save = (change) => {
      group = throughStorage(GROUPS.merge(group, change))
    }
    const decide = (decision) => save(changeFor(group, decision, now))
    const one = (items) => items[pick % items.length]
    const results = one(puzzlesOf(group)) ?? []
    const result = one(results.filter(({ status }) => (status === 'removed') === (kind === 'put back')))
    if (kind === 'add') {
      const id = `add${turn}`
      save(adding(group, { id, at: now, sheets: postings.map((each) => sheetOf(...each)) }))
      for (const each of postings) expect(isShown(puzzlesOf(group).flat(), each)).toBe(true)
      const { sheets = [] } = group.adds?.find((add) => add.id === id) ?? {}
      postedIn.set(
        id,
        sheets.flatMap(({ sender, entries }) => entries.map((e) => [sender, e.number, e.guesses, e.grid])),
      )
      heard = union(heard, [id])
    } else if (kind === 'undo' && latestAdd(group)) {
      undone = union(undone, [latestAdd(group).id])
      decide(undoingAdd(latestAdd(group)))
    } else if (kind === 'count' && result) decide(counting(result, results))
    else if (kind === 'remove' && result) decide(removing(result))
    else if (kind === 'put back' && result) decide(puttingBack(result, results))
    else if (kind === 'give' && result) decide(giving(result, one([...NAMES, 'Grandpa'])))
    else if (kind === 'merge names') decide({ [TOPICS.mergedInto(one(NAMES))]: NAMES[now] ?? '' })
    else if (kind === 'back up') backups.push(devices[device])
    else if (kind === 'import') {
      const other = one([...backups, ...devices])
      save(other.group)
      heard = union(heard, other.heard)
      undone = union(undone, other.undone)
    }
    devices[device] = { group, heard, undone }
    check?.(
      group,
      [...heard].flatMap((id) => (undone.has(id) ? [] : postedIn.get(id))),
    )
  }
  return devices.map(({ group }) => group)
}

const isShown = (results, [sender, number, guesses, grid]) =>
  results.some(
    ({ senders, entry }) =>
      senders.includes(sender) &&
      entry.number === number &&
      entry.guesses === guesses &&
      (!grid || entry.grid === grid),
  )

test('no order of adds, undos, choices, backups and merges loses a result or revives an undone one', () => {
  fc.assert(
    fc.property(story, (told) => {
      play(told, (group, expected) => {
        const shown = puzzlesOf(group).flat()
        expect(expected.filter((each) => !isShown(shown, each))).toEqual([])
        const isExpected = ({ senders, entry }) =>
          expected.some(
            ([sender, number, guesses, grid]) =>
              senders.includes(sender) &&
              entry.number === number &&
              entry.guesses === guesses &&
              entry.grid === grid,
          )
        expect(shown.filter((result) => !isExpected(result))).toEqual([])
        for (const results of puzzlesOf(group))
          expect(results.filter(({ status }) => status === 'counts')).toHaveLength(
            results.some(({ status }) => status !== 'removed') ? 1 : 0,
          )
      })
    }),
    { seed: 20, numRuns: 150 },
  )
})

test('copies with adds and choices merge the same in any order, and any number of times', () => {
  const { merge } = GROUPS
  fc.assert(
    fc.property(story, (told) => {
      const [a, b, c] = play(told)
      expect(merge(a, b)).toEqual(merge(b, a))
      expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)))
      expect(merge(a, structuredClone(a))).toBe(a)
    }),
    { seed: 20, numRuns: 80 },
  )
})
