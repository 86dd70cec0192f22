import { createHash } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import {
  dataPath,
  ownListPath,
  readDefinitions,
  readLexicon,
  readList,
  readOwnList,
} from '../../scripts/words/read.ts'
import { areNearTwins } from '../../scripts/words/schedule.ts'
import { FIRST_DAY } from '../../src/core/days.ts'
import { loadPack } from '../../src/words/packs.ts'

const failing = (words, holds) => [...words].filter((word) => !holds(word))
const spaced = (text) => text.split(' ')

const CASES = [
  {
    length: 4,
    leastAccepted: 5101,
    schedule: 'eee79aa436b4288331e510b3e60bbea2bde414b35ac75c4f5641da96c26b46ac',
    typed: 'wifi vlog naan grey gray cafe',
    likely: 'grey gray tyre seed',
    unlikely: 'cats used went abbs',
    hidden: 'wogs japs spik gyps',
  },
  {
    length: 6,
    leastAccepted: 20_365,
    schedule: 'ff90935f8937d89a75247b8d1122d606441fcc18df92f176bb5674202214e661',
    typed: 'planet sudoku matcha colour center cliche',
    likely: 'planet colour center paella',
    unlikely: 'planes walked hugged wolves zythum',
    hidden: 'darkey honkie shikse gyppos',
  },
  {
    length: 7,
    leastAccepted: 30_558,
    schedule: '5697e3f4dc92f107f6eb97faeb17b951c6eab3635331c88f43ffbcc79748f682',
    typed: 'chatbot macaron flavour theater fiancee',
    likely: 'flavour theater meerkat risotto',
    unlikely: 'planets painted stopped workmen zyzzyva',
    hidden: 'darkies pooftah shicksa redskin panties',
  },
]

describe.each(CASES)('words of $length letters', ({ length, ...expected }) => {
  const lexicon = readLexicon(length)
  const answers = readList('answers', length)
  const schedule = readList('guess-schedule', length)
  const definitions = readDefinitions(dataPath('definitions', length), length)

  test('newer words and both spellings are accepted, and the list never shrinks', () => {
    expect(failing(spaced(expected.typed), lexicon.isAccepted)).toEqual([])
    expect(lexicon.accepted.length).toBeGreaterThanOrEqual(expected.leastAccepted)
  })

  test("a date's puzzle never changes", () => {
    expect(createHash('sha256').update(schedule.join('')).digest('hex')).toBe(expected.schedule)
  })

  test('the cycle has over 1,000 different answers, and no near-twins on neighbouring days', () => {
    expect(new Set(schedule).size).toBe(schedule.length)
    expect(schedule.length).toBeGreaterThan(1000)
    expect(failing(schedule, (word) => lexicon.tierOf(word) === 1)).toEqual([])
    expect(schedule.filter((word, day) => areNearTwins(word, schedule.at(day - 1)))).toEqual([])
  })

  test('likely answers hold every answer and regional spellings, but no plural, past form or obscure word', () => {
    expect(failing([...answers, ...spaced(expected.likely)], lexicon.isLikely)).toEqual([])
    expect(spaced(expected.unlikely).filter(lexicon.isLikely)).toEqual([])
    expect(lexicon.likely.filter((word) => lexicon.tierOf(word) > 3).length).toBeLessThanOrEqual(300)
  })

  test('slurs and their variants may be typed, but are never suggested or everyday words', () => {
    const hidden = [...readList('never-suggested', length), ...spaced(expected.hidden)]
    expect(
      failing(
        hidden,
        (word) => lexicon.isAccepted(word) && !lexicon.maySuggest(word) && lexicon.tierOf(word) > 2,
      ),
    ).toEqual([])
  })

  test('every answer has a meaning of at most 70 characters that does not lean on the word itself', () => {
    expect([...definitions.keys()]).toEqual(answers)
    const isGood = ({ meaning }, word) =>
      meaning.length <= 70 &&
      !meaning
        .toLowerCase()
        .split(/[^a-z]/)
        .includes(word)
    expect(failing(answers, (word) => isGood(definitions.get(word), word))).toEqual([])
  })

  test('every correction has reached the data (else run `npm run words`)', () => {
    expect(failing(readOwnList('accepted-add', length), lexicon.isAccepted)).toEqual([])
    expect([...readOwnList('everyday-drop', length)].filter(lexicon.isEveryday)).toEqual([])
    expect(failing(readOwnList('likely-add', length), lexicon.isLikely)).toEqual([])
    expect([...readOwnList('likely-drop', length)].filter(lexicon.isLikely)).toEqual([])
    expect(definitions).toEqual(readDefinitions(ownListPath('meanings', length), length))
  })

  test('the pack unpacks exactly what the text files hold', async () => {
    const pack = await loadPack(length)
    const facts = (words) =>
      words.accepted.map((word) =>
        [word, words.tierOf(word), words.maySuggest(word), words.isLikely(word)].join(),
      )
    expect(facts(await pack.lexicon())).toEqual(facts(lexicon))

    // The first and last words of the blocks are where a search can go wrong.
    const edges = readList('accepted', length).filter(
      (_, place, all) => (place + 1) % 256 < 2 || !all[place + 1],
    )
    const tried = edges.flatMap((word) => [word, `${word.slice(0, -1)}q`, word.slice(0, -1), `${word}s`])
    expect(tried.filter((word) => pack.isAccepted(word) !== lexicon.isAccepted(word))).toEqual([])

    for (const cycle of [-3, 0, 2]) {
      const start = FIRST_DAY + cycle * schedule.length
      expect(schedule.map((_, days) => pack.dailyAnswer(start + days))).toEqual(schedule)
    }
    for (const word of [answers[0], schedule[0], answers.at(-1)])
      expect(await pack.definitionOf(word)).toEqual(definitions.get(word))
    expect(await pack.definitionOf(lexicon.accepted.at(-1))).toBeUndefined()
  })
})
