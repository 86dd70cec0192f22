import { createHash } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { ownListPath, readDefinitions, readLexicon, readList, readOwnList } from '../../scripts/words/read.ts'
import { areNearTwins } from '../../scripts/words/schedule.ts'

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
    hidden: 'skimos siwash darkey honkie shikse gyppos',
  },
  {
    length: 7,
    leastAccepted: 30_558,
    schedule: '5697e3f4dc92f107f6eb97faeb17b951c6eab3635331c88f43ffbcc79748f682',
    typed: 'chatbot macaron flavour theater fiancee',
    likely: 'flavour theater meerkat risotto',
    unlikely: 'planets painted stopped workmen zyzzyva',
    hidden: 'didicoy tzigane darkies pooftah shicksa redskin panties',
  },
]

describe.each(CASES)('words of $length letters', ({ length, ...expected }) => {
  const lexicon = readLexicon({ language: 'en', length })
  const answers = readList('answers', { language: 'en', length })
  const schedule = readList('guess-schedule', { language: 'en', length })
  const definitions = readDefinitions({ language: 'en', length })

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
    const hidden = [...readList('never-suggested', { language: 'en', length }), ...spaced(expected.hidden)]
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
    expect(failing(readOwnList('accepted-add', { language: 'en', length }), lexicon.isAccepted)).toEqual([])
    expect([...readOwnList('everyday-drop', { language: 'en', length })].filter(lexicon.isEveryday)).toEqual(
      [],
    )
    expect(failing(readOwnList('likely-add', { language: 'en', length }), lexicon.isLikely)).toEqual([])
    expect([...readOwnList('likely-drop', { language: 'en', length })].filter(lexicon.isLikely)).toEqual([])
    expect(definitions).toEqual(
      readDefinitions({ language: 'en', length }, ownListPath('meanings', { language: 'en', length })),
    )
  })
})
